Algoritmo Descuento
	Definir precio, total Como Real;
	Definir i Como Entero;
	total <- 0;
	Para i <- 1 Hasta 3 Hacer
		Escribir "Precio del producto ", i, ":";
		Leer precio;
		total <- total + precio;
	FinPara
	Si total >= 100 Entonces
		total <- total * 0.85;
	FinSi
	Escribir "El total es ", total;
FinAlgoritmo
