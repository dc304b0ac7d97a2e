#include <stdio.h>

int main(void)
{
    int a, b, c;
    printf("Los tres lados: ");
    scanf("%d %d %d", &a, &b, &c);
    if (a == b && b == c) {
        printf("Es equilatero\n");
    } else if (a == b || b == c || a == c) {
        printf("Es isosceles\n");
    } else {
        printf("Es escaleno\n");
    }
    return 0;
}
