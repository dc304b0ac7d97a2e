#include <stdio.h>

int main(void)
{
    int kilometros, horas;
    printf("Cuantas horas viajo: ");
    scanf("%d", &horas);
    printf("Cuantos kilometros hizo: ");
    scanf("%d", &kilometros);
    if (horas > 0) {
        printf("Fue a %.1f km/h\n", (double)kilometros / horas);
    } else {
        printf("Error: el tiempo debe ser mayor que 0\n");
    }
    return 0;
}
