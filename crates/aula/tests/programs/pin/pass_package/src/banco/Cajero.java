package banco;

import java.util.Scanner;

public class Cajero {
    public static void main(String[] args) {
        for (int i = 1; i <= 3; i++) {
            System.out.print("Contraseña (" + i + "/3): ");
            if (new Scanner(System.in).nextInt() == 12345) {
                System.out.println("Bienvenido");
                return;
            }
            System.out.println(i < 3 ? "Inténtelo nuevamente" : "Cuenta bloqueada");
        }
    }
}
