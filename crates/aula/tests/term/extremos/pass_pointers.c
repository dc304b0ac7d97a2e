void extremos(int n, const int v[], int *menor, int *mayor) {
    *menor = *mayor = v[0];
    for (int i = 1; i < n; i++) {
        if (v[i] < *menor) *menor = v[i];
        if (v[i] > *mayor) *mayor = v[i];
    }
}
long sumar(int *v, int n) { return n == 0 ? 0 : v[0] + sumar(v + 1, n - 1); }
