#include <stdio.h>

int main() {
    int v[8] = {1, 2, 3, 4, 5, 6, 7, 8}, mayor = v[0];
    for (int i = 0; i < 8; i++) {
        printf("%d ", v[i]);
        if (v[i] > mayor) mayor = v[i];
    }
    printf("\nMayor: %d\n", mayor);
    return 0;
}
