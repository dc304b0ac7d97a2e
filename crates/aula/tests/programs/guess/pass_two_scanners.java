import java.util.Scanner;

public class Juego {
    static int pedir(int intento) {
        System.out.print("Intento " + intento + ": ");
        return new Scanner(System.in).nextInt();
    }

    public static void main(String[] args) {
        int secreto = (int) (Math.random() * 1000) + 1, total = new java.util.Random().nextInt(16) + 5;
        System.out.println("Dispones de " + total + " intentos");
        for (int i = 1; i <= total; i++) {
            int numero = pedir(i);
            if (numero == secreto) {
                System.out.println("¡Enhorabuena! Intentos: " + i);
                return;
            }
            System.out.println("No has acertado, es " + (numero < secreto ? "mayor" : "menor"));
        }
        System.out.println("Era el " + secreto + ". Pulsa Enter");
        new Scanner(System.in).nextLine();
    }
}
