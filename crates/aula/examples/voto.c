#include <stdio.h>

int main(void)
{
    int edad;
    printf("Escriba su edad: ");
    scanf("%d", &edad);
    if (edad < 18) {
        printf("Es menor, y le faltan %d\n", 18 - edad);
    } else {
        printf("Con %d ya puede votar\n", edad);
    }
    return 0;
}
