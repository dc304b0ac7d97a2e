#include <stdio.h>
int main() {
    int f, c, m[9][9];
    printf("Cuantas filas y columnas? ");
    scanf("%d %d", &f, &c);
    for (int i = 0; i < f; i++)
        for (int j = 0; j < c; j++) { printf("m[%d][%d] = ", i, j); scanf("%d", &m[i][j]); }
    for (int j = 0; j < c; j++, puts(""))
        for (int i = 0; i < f; i++) printf("[%d]", m[i][j]);
}
