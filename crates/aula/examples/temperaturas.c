#include <stdio.h>

int main(void)
{
    int grados, maxima = -1000, minima = 1000;
    printf("Escriba las temperaturas, y 99 al final\n");
    while (scanf("%d", &grados) == 1 && grados != 99) {
        maxima = grados > maxima ? grados : maxima;
        minima = grados < minima ? grados : minima;
    }
    printf("max=%d min=%d\n", maxima, minima);
    return 0;
}
