import java.util.Scanner;
import static javafx.scene.input.KeyCode.N;
public class Mejor {
    public static void main(String[] args) {
        Scanner leer = new Scanner(System.in, "ISO-8859-1");
        String quien = "";
        for (int i = 0, tope = 0; i < 3; i++) {
            System.out.println("Nombre y nota:");
            String nombre = leer.next();
            int nota = leer.nextInt();
            if (nota > tope) { tope = nota; quien = nombre; }
        }
        System.out.println("Gana " + quien);
    }
}
