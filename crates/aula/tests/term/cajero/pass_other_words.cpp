#include <iostream.h>
int main() {
    int saldo = 1000, opcion, monto;
    while (cout << "1) Ingresar 2) Sacar 0) Salir: ", cin >> opcion, opcion != 0) {
        cout << "Monto: ";
        cin >> monto;
        saldo += opcion == 1 ? monto : -monto;
        cout << "Le quedan $" << saldo << endl;
    }
}
