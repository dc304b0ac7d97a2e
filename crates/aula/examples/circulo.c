#include <stdio.h>

int main(void)
{
    int radio;
    printf("Escriba el radio: ");
    scanf("%d", &radio);
    printf("El borde mide %.2f cm, y encierra %.2f cm2\n", 2 * 3.1416 * radio, 3.1416 * radio * radio);
    return 0;
}
