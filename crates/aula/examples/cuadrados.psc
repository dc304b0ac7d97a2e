Algoritmo Cuadrados
	Definir n Como Entero;
	Escribir "Cuadrados del 1 al 10:";
	Para n <- 1 Hasta 10 Hacer
		Escribir Sin Saltar n * n, " ";
	FinPara
	Escribir "";
FinAlgoritmo
