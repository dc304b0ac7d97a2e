/* Una calculadora que opera de izquierda a derecha, hasta que se escribe =. */

#include <stdio.h>

double operar(double izquierda, char operador, double derecha)
{
    if (operador == '+') {
        return izquierda + derecha;
    } else if (operador == '-') {
        return izquierda - derecha;
    } else if (operador == '*') {
        return izquierda * derecha;
    } else if (operador != '/') {
        printf("Ese operador no existe\n");
        return izquierda;
    } else if (derecha == 0) {
        printf("No se puede dividir entre cero\n");
        return izquierda;
    }
    return izquierda / derecha;
}

int main(void)
{
    double resultado, numero;
    char operador;

    printf("Valor: ");
    if (scanf("%lf", &resultado) != 1) {
        return 1;
    }
    printf("Operador (+, -, *, / o =): ");
    /* El espacio antes de %c salta el Enter de la entrada anterior. */
    while (scanf(" %c", &operador) == 1 && operador != '=') {
        printf("Valor: ");
        if (scanf("%lf", &numero) != 1) {
            return 1;
        }
        resultado = operar(resultado, operador, numero);
        printf("Operador (+, -, *, / o =): ");
    }

    printf("El resultado es %.10g\n", resultado);
    return 0;
}
