Algoritmo Inicial
	Definir nombre, resto Como Cadena;
	Escribir "Escriba un nombre:";
	Leer nombre;
	resto <- Minusculas(Subcadena(nombre, 2, Longitud(nombre)));
	Escribir Mayusculas(Subcadena(nombre, 1, 1)), resto;
FinAlgoritmo
