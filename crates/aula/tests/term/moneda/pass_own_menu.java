import javax.swing.JOptionPane;
public class Moneda {
    public static void main(String[] args) {
        int euros = Integer.parseInt(JOptionPane.showInputDialog("Euros:"));
        String opcion = JOptionPane.showInputDialog(null, "1. Yenes\n2. Libras");
        JOptionPane.showMessageDialog(null, "Son " + euros * (opcion.equals("1") ? 130 : 0.86));
    }
}
