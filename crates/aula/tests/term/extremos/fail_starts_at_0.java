public class Vectores {
    static int[] extremos(int[] v) {
        int menor = v[0], mayor = 0;
        for (int n : v) { menor = Math.min(menor, n); mayor = Math.max(mayor, n); }
        return new int[] {menor, mayor};
    }
    static int sumar(int[] v) { return java.util.Arrays.stream(v).sum(); }
}
