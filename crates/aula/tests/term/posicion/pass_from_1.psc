Algoritmo Posicion
	tope <- 0
	Para i <- 1 Hasta 5 Hacer
		Leer n
		Si n > tope Entonces
			tope <- n
			lugar <- i
		FinSi
	FinPara
	Escribir "Lugar: ", lugar
FinAlgoritmo
