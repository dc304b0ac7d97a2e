/* La clave de un cajero, con tres intentos. */

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Es un texto y no un entero, para que los ceros a la izquierda cuenten. */
#define CLAVE "12345"
#define INTENTOS 3

int main(void)
{
    char escrita[40];
    int fallos = 0;
    bool correcta = false;

    while (!correcta && fallos < INTENTOS) {
        printf("Escriba su clave: ");
        if (scanf("%39s", escrita) != 1) {
            return 1;
        }
        if (strcmp(escrita, CLAVE) == 0) {
            correcta = true;
        } else {
            fallos++;
            if (fallos < INTENTOS) {
                printf("Intente nuevamente\n");
            }
        }
    }

    if (correcta) {
        printf("Clave correcta\n");
    } else {
        printf("Su clave ha sido bloqueada\n");
    }
    return 0;
}
