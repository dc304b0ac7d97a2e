#include <stdio.h>

int main(void)
{
    int terminos, actual = 0, siguiente = 1;
    printf("Terminos: ");
    scanf("%d", &terminos);
    for (int i = 0; i < terminos; i++) {
        int suma = actual + siguiente;
        printf("%d ", actual);
        actual = siguiente;
        siguiente = suma;
    }
    printf("\n");
    return 0;
}
