#include <stdio.h>
int main() {
    int opcion, n, base, cifras[32], i, suma, peso;
    while (printf("1 A binario\n2 A octal\n3 A decimal desde binario\n4 Salir\n"), scanf("%d", &opcion) == 1 && opcion != 4) {
        printf("Valor: ");
        scanf("%d", &n);
        base = opcion == 1 ? 2 : 8;
        if (opcion == 3) {
            for (suma = 0, peso = 1; n; n /= 10, peso *= 2) suma += n % 10 * peso;
            printf("Da %d\n", suma);
            continue;
        }
        i = 0;
        do cifras[i++] = n % base; while (n /= base);
        printf("Da ");
        while (i--) printf("%d ", cifras[i]);
        printf("\n");
    }
}
