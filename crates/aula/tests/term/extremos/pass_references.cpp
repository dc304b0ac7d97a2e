#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;
void extremos(const vector<int> &v, int &mayor, int &menor) {
    mayor = *max_element(v.begin(), v.end());
    menor = *min_element(v.begin(), v.end());
}
void sumar(vector<int> v) { cout << "La suma es " << accumulate(v.begin(), v.end(), 0) << endl; }
