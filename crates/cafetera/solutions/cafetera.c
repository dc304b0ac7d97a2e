/* Una cafetera. Las funciones reciben un puntero para poder cambiar el nivel. */

#include <stdio.h>

#define VASO 150

void llenar(int *actual, int maxima)
{
    printf("Se agregaron %d ml\n", maxima - *actual);
    *actual = maxima;
}

void vaciar(int *actual)
{
    *actual = 0;
    printf("Cafetera vaciada\n");
}

void servir(int *actual)
{
    if (*actual >= VASO) {
        *actual -= VASO;
        printf("Se ha servido un vaso de %d ml\n", VASO);
    } else {
        printf("No fue posible servir el vaso: no alcanza\n");
    }
}

int main(void)
{
    int actual = 0, maxima, opcion;
    printf("Capacidad maxima, en ml: ");
    if (scanf("%d", &maxima) != 1) {
        return 1;
    }

    do {
        printf("Capacidad actual: %d ml | Capacidad maxima: %d ml\n", actual, maxima);
        printf("1 Llenar, 2 Vaciar, 3 Servir vaso, 4 Salir: ");
        if (scanf("%d", &opcion) != 1) {
            return 1;
        }
        if (opcion == 1) {
            llenar(&actual, maxima);
        } else if (opcion == 2) {
            vaciar(&actual);
        } else if (opcion == 3) {
            servir(&actual);
        } else if (opcion != 4) {
            printf("Elija de 1 a 4\n");
        }
    } while (opcion != 4);
    return 0;
}
