#include <iostream>
#include <cstdlib>
#include <ctime>
#include <windows.h>
using namespace std;
int main() {
    srand(time(0));
    int vidas = rand() % 16 + 5, oculto = rand() % 1000 + 1, n, i = 1;
    system("cls");
    cout << "*** JUEGO 1 ***\nIntento 1 de " << vidas << ": ";
    cin >> n;
    while (n != oculto && i < vidas) {
        Sleep(300);
        i++;
        cout << "Intento " << i << " de " << vidas << ", prueba con uno mas " << (n < oculto ? "grande" : "chico") << ": ";
        cin >> n;
    }
    if (n == oculto) cout << "Bingo! Era " << oculto << " y te tomo " << i << " tiros\n";
    else cout << "Game over... pensaba en el " << oculto << endl;
    system("pause");
}
