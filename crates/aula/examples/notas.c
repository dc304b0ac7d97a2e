#include <stdio.h>

int main(void)
{
    int cantidad, nota, suma = 0, aprobadas = 0;
    printf("Cantidad de notas: ");
    scanf("%d", &cantidad);
    for (int i = 1; i <= cantidad; i++) {
        printf("Nota %d: ", i);
        scanf("%d", &nota);
        suma += nota;
        if (nota >= 6) {
            aprobadas++;
        }
    }
    printf("Promedio: %.2f\n", (double)suma / cantidad);
    printf("Aprobadas: %d\n", aprobadas);
    return 0;
}
