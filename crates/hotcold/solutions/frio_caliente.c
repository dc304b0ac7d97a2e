/* Frio o caliente: las pistas hablan de la distancia al numero secreto. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define EXPERTO 2
#define INTENTOS_EXPERTO 5

void dar_pista(int nivel, int distancia)
{
    if (nivel == EXPERTO && distancia <= 50) {
        printf("Cerca\n");
    } else if (nivel == EXPERTO) {
        printf("Lejos\n");
    } else if (distancia <= 100) {
        printf("Caliente\n");
    } else {
        printf("Frio\n");
    }
}

int main(void)
{
    srand(time(NULL)); /* Sin esto, todas las partidas son iguales. */
    int secreto = 1 + rand() % 1000;
    int nivel, numero;
    int usados = 0;
    bool acerto = false;

    printf("Encuentra un numero entre 1 y 1000.\n");
    printf("Nivel (1 basico, 2 experto): ");
    if (scanf("%d", &nivel) != 1) {
        return 1;
    }

    while (!acerto && (nivel != EXPERTO || usados < INTENTOS_EXPERTO)) {
        printf("Tu numero: ");
        if (scanf("%d", &numero) != 1) {
            return 1;
        }
        usados++;
        if (numero == secreto) {
            acerto = true;
        } else {
            dar_pista(nivel, abs(numero - secreto));
        }
    }

    if (acerto) {
        printf("Ganaste: lo lograste en %d intento(s).\n", usados);
    } else {
        printf("Has perdido. El numero era %d.\n", secreto);
    }
    return 0;
}
