#include <stdio.h>

int main(void)
{
    int altura;
    printf("Cuantas filas: ");
    scanf("%d", &altura);
    printf("Su escalera:\n\n");
    for (int fila = 1; fila <= altura; fila++) {
        printf("    ");
        for (int numero = 1; numero <= fila; numero++) {
            printf("%d", numero);
        }
        printf("\n");
    }
    return 0;
}
