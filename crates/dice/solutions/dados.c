/* Dos personas apuestan con un dado cada una. */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define APUESTA 500

int lanzar(char nombre[])
{
    int dado = 1 + rand() % 6;
    printf("%s saca %d\n", nombre, dado);
    return dado;
}

int main(void)
{
    char nombre1[40], nombre2[40];
    int saldo1, saldo2;
    char seguir = 's';
    srand(time(NULL)); /* Sin esto, todas las partidas son iguales. */

    printf("Escriban, uno por uno, los dos nombres y el dinero inicial:\n");
    /* %39[^\n] lee hasta el Enter, de modo que un nombre puede tener espacios. */
    if (scanf(" %39[^\n] %39[^\n] %d", nombre1, nombre2, &saldo1) != 3) {
        return 1;
    }
    saldo2 = saldo1;

    while ((seguir == 's' || seguir == 'S') && saldo1 >= APUESTA && saldo2 >= APUESTA) {
        int dado1 = lanzar(nombre1);
        int dado2 = lanzar(nombre2);
        if (dado1 > dado2) {
            saldo1 += APUESTA;
            saldo2 -= APUESTA;
        } else if (dado2 > dado1) {
            saldo1 -= APUESTA;
            saldo2 += APUESTA;
        } else {
            printf("Empate\n");
        }
        printf("%s: $%d\n", nombre1, saldo1);
        printf("%s: $%d\n", nombre2, saldo2);

        if (saldo1 < APUESTA) {
            printf("%s queda en bancarrota\n", nombre1);
        } else if (saldo2 < APUESTA) {
            printf("%s queda en bancarrota\n", nombre2);
        } else {
            printf("Otra ronda (s/n): ");
            if (scanf(" %c", &seguir) != 1) {
                return 1;
            }
        }
    }
    return 0;
}
