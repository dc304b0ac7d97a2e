#include <stdio.h>

int main(void)
{
    double a, b, c;
    printf("Los tres precios: ");
    scanf("%lf %lf %lf", &a, &b, &c);
    double suma = a + b + c;
    double rebaja = suma >= 100 ? suma * 15 / 100 : 0;
    printf("Subtotal %.2f\nDescuento %.2f\nTotal %.2f\n", suma, rebaja, suma - rebaja);
    return 0;
}
