#include <stdio.h>
int main() {
    int nota, *donde = nullptr;
    donde = &nota;
    do { printf("Nota? "); scanf("%d", donde); } while (nota < 0 || nota > 10);
}
