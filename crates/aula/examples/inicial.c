#include <ctype.h>
#include <stdio.h>

int main(void)
{
    char nombre[100];
    printf("Su nombre: ");
    scanf("%99s", nombre);
    for (int i = 0; nombre[i] != '\0'; i++) {
        nombre[i] = i == 0 ? toupper(nombre[i]) : tolower(nombre[i]);
    }
    printf("Hola, %s.\n", nombre);
    return 0;
}
