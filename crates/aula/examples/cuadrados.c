#include <stdio.h>

int main(void)
{
    for (int numero = 1; numero <= 10; numero++) {
        printf("%d\n", numero * numero);
    }
    return 0;
}
