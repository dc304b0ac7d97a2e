import java.util.Scanner;
public class Multiplo {
    static Scanner leer = new Scanner(System.in);
    private static boolean divide(int a, int b) { return a % b == 0; }
    public static void main(String[] args) {
        System.out.println("Dos enteros:");
        System.out.println(divide(leer.nextInt(), leer.nextInt()) ? "es múltiplo" : "no es múltiplo");
    }
}
