#include <stdio.h>
int main() {
    int a, b;
    printf("a y b: ");
    scanf("%d %d", &a, &b);
    puts(a % b ? "no es multiplo" : "es multiplo");
}
