Algoritmo Fibonacci
	Definir terminos, actual, proximo, suma, i Como Entero;
	Escribir "Número de términos:";
	Leer terminos;
	actual <- 0;
	proximo <- 1;
	Para i <- 1 Hasta terminos Hacer
		Escribir "Término ", i, ": ", actual;
		suma <- actual + proximo;
		actual <- proximo;
		proximo <- suma;
	FinPara
FinAlgoritmo
