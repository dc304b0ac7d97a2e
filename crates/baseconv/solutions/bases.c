/* Convierte entre decimal, binario y octal. */

#include <stdio.h>

/* Los restos salen en orden inverso: se guardan, y se escriben desde el final. */
void escribir_en_base(long long numero, int base)
{
    int restos[64];
    int cuantos = 0;
    do {
        restos[cuantos] = numero % base;
        cuantos++;
        numero /= base;
    } while (numero > 0);

    for (int i = cuantos - 1; i >= 0; i--) {
        printf("%d", restos[i]);
    }
    printf("\n");
}

/* El binario llega como un entero hecho de unos y ceros, como 1010. */
int desde_binario(long long binario)
{
    int suma = 0;
    for (int peso = 1; binario > 0; peso *= 2) {
        suma += binario % 10 * peso;
        binario /= 10;
    }
    return suma;
}

int main(void)
{
    int opcion;
    long long numero;
    while (1) {
        printf("1. Convertir de decimal a binario\n");
        printf("2. Convertir de decimal a octal\n");
        printf("3. Convertir de binario a decimal\n");
        printf("4. Salir\n");
        if (scanf("%d", &opcion) != 1 || opcion == 4) {
            return 0;
        }
        if (opcion < 1 || opcion > 4) {
            printf("Elija de 1 a 4\n");
            continue;
        }

        printf("Valor que se convierte: ");
        if (scanf("%lld", &numero) != 1) {
            return 1;
        }
        if (opcion == 1) {
            printf("En binario es ");
            escribir_en_base(numero, 2);
        } else if (opcion == 2) {
            printf("En octal es ");
            escribir_en_base(numero, 8);
        } else {
            printf("En decimal es %d\n", desde_binario(numero));
        }
    }
}
