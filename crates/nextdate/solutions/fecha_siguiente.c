/* La fecha siguiente a una dada. */

#include <stdbool.h>
#include <stdio.h>

bool es_bisiesto(int anio)
{
    return (anio % 4 == 0 && anio % 100 != 0) || anio % 400 == 0;
}

int dias_del_mes(int mes, int anio)
{
    if (mes == 2 && es_bisiesto(anio)) {
        return 29;
    } else if (mes == 2) {
        return 28;
    } else if (mes == 4 || mes == 6 || mes == 9 || mes == 11) {
        return 30;
    }
    return 31;
}

bool es_valida(int dia, int mes, int anio)
{
    return anio >= 1 && mes >= 1 && mes <= 12 && dia >= 1 && dia <= dias_del_mes(mes, anio);
}

/* Recibe punteros para poder cambiar las variables de main. */
void avanzar(int *dia, int *mes, int *anio)
{
    *dia += 1;
    if (!es_valida(*dia, *mes, *anio)) {
        *dia = 1;
        *mes += 1;
    }
    if (!es_valida(*dia, *mes, *anio)) {
        *mes = 1;
        *anio += 1;
    }
}

int main(void)
{
    int dia, mes, anio;
    printf("Escriba una fecha (dd/mm/aaaa): ");
    if (scanf("%d/%d/%d", &dia, &mes, &anio) == 3 && es_valida(dia, mes, anio)) {
        avanzar(&dia, &mes, &anio);
        printf("La fecha siguiente es %02d/%02d/%d\n", dia, mes, anio);
    } else {
        printf("Esa fecha no existe\n");
    }
    return 0;
}
