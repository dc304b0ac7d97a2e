/* Piedra, papel, tijeras, lagarto, Spock, contra la computadora. */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define PUNTOS 3

const char *JUGADAS[5] = {"Piedra", "Papel", "Tijeras", "Lagarto", "Spock"};

/* Lo que la jugada de la fila le hace a la de la columna, o NULL si no le gana. */
const char *VERBOS[5][5] = {
    {NULL,       NULL,     "aplasta", "aplasta",   NULL},
    {"cubre",    NULL,     NULL,      NULL,        "refuta"},
    {NULL,       "cortan", NULL,      "decapitan", NULL},
    {NULL,       "come",   NULL,      NULL,        "envenena"},
    {"vaporiza", NULL,     "rompe",   NULL,        NULL},
};

void imprimir_relacion(int una, int otra)
{
    if (VERBOS[una][otra] != NULL) {
        printf("%s %s %s\n", JUGADAS[una], VERBOS[una][otra], JUGADAS[otra]);
    } else if (VERBOS[otra][una] != NULL) {
        printf("%s %s %s\n", JUGADAS[otra], VERBOS[otra][una], JUGADAS[una]);
    } else {
        printf("Las dos jugadas son iguales\n");
    }
}

int main(void)
{
    int puntos_usuario = 0, puntos_computadora = 0;
    srand(time(NULL)); /* Sin esto, todas las partidas son iguales. */

    while (puntos_usuario < PUNTOS && puntos_computadora < PUNTOS) {
        int opcion;
        do {
            printf("1 Piedra, 2 Papel, 3 Tijeras, 4 Lagarto, 5 Spock: ");
            if (scanf("%d", &opcion) != 1) {
                return 1;
            }
        } while (opcion < 1 || opcion > 5);

        int usuario = opcion - 1;
        int computadora = rand() % 5;
        printf("La computadora elige %s\n", JUGADAS[computadora]);
        imprimir_relacion(usuario, computadora);
        if (usuario == computadora) {
            printf("Empate\n");
        } else if (VERBOS[usuario][computadora] != NULL) {
            printf("Punto para usuario\n");
            puntos_usuario++;
        } else {
            printf("Punto para computadora\n");
            puntos_computadora++;
        }
        printf("Usuario %d - Computadora %d\n", puntos_usuario, puntos_computadora);
    }

    if (puntos_usuario == PUNTOS) {
        printf("Ganador: usuario\n");
    } else {
        printf("Ganador: computadora\n");
    }
    return 0;
}
