/* Adivinar un numero, con pistas y una cantidad de intentos elegida al azar. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MINIMO 1
#define MAXIMO 1000

/* Un entero al azar entre los dos extremos, ambos incluidos. */
int sortear(int desde, int hasta)
{
    return desde + rand() % (hasta - desde + 1);
}

int main(void)
{
    srand(time(NULL)); /* Sin esto, todas las partidas son iguales. */
    int secreto = sortear(MINIMO, MAXIMO);
    int intentos = sortear(5, 20);
    int usados = 0;
    bool acerto = false;
    printf("Adivina un numero entre %d y %d. Tienes %d intentos.\n", MINIMO, MAXIMO, intentos);

    while (usados < intentos && !acerto) {
        int numero;
        printf("Tu numero: ");
        if (scanf("%d", &numero) != 1) {
            return 1;
        }
        usados++;
        if (numero > secreto) {
            printf("Demasiado alto\n");
        } else if (numero < secreto) {
            printf("Demasiado bajo\n");
        } else {
            acerto = true;
        }
    }

    /* Se pregunta por el acierto, porque acertar en el intento final es ganar. */
    if (acerto) {
        printf("Felicidades: lo adivinaste en %d intento(s).\n", usados);
    } else {
        printf("Mala suerte. El numero era %d.\n", secreto);
    }
    return 0;
}
