Algoritmo Temperaturas
	Definir grados, maxima, minima Como Entero;
	Escribir "Temperatura (99 para terminar):";
	Leer grados;
	maxima <- grados;
	minima <- grados;
	Mientras grados <> 99 Hacer
		Si grados > maxima Entonces
			maxima <- grados;
		FinSi
		Si grados < minima Entonces
			minima <- grados;
		FinSi
		Escribir "Temperatura (99 para terminar):";
		Leer grados;
	FinMientras
	Escribir "Máxima: ", maxima;
	Escribir "Mínima: ", minima;
FinAlgoritmo
