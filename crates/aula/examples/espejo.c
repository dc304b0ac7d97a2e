#include <stdio.h>
#include <string.h>

int main(void)
{
    char palabra[100];
    printf("Una palabra: ");
    scanf("%99s", palabra);
    for (int i = (int)strlen(palabra) - 1; i >= 0; i--) {
        printf("%c ", palabra[i]);
    }
    printf("\n");
    return 0;
}
