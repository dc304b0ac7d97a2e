Algoritmo Escalera
	Definir altura, fila, cifra Como Entero;
	Escribir "Altura de la escalera:";
	Leer altura;
	Para fila <- 1 Hasta altura Hacer
		Para cifra <- 1 Hasta fila Hacer
			Escribir Sin Saltar cifra;
		FinPara
		Escribir "";
	FinPara
FinAlgoritmo
