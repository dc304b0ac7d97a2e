#include <stdio.h>
#include <string.h>
#include <conio.h>
void main() {
    char clave[30], c;
    int i, quedan = 3;
    printf("BANCO 24 - tras 3 errores, bloqueo de la tarjeta\n");
    while (quedan > 0) {
        printf("PIN: ");
        for (i = 0; (c = getch()) != 13; i++) { clave[i] = c; putchar('*'); }
        clave[i] = 0;
        if (!strcmp(clave, "12345")) { printf("\nCajero desbloqueado\n"); getch(); return; }
        if (--quedan) printf("\nIncorrecto, intente nuevamente. A %d del bloqueo\n", quedan);
    }
    printf("\nTarjeta bloqueada\n");
    getch();
}
