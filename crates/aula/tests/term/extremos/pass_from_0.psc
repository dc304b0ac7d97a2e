SubProceso Extremos(v, n, menor Por Referencia, mayor Por Referencia)
	menor <- v[0]
	mayor <- v[0]
	Para i <- 0 Hasta n - 1 Con Paso 1 Hacer
		Si v[i] < menor Entonces
			menor <- v[i]
		FinSi
		Si v[i] > mayor Entonces
			mayor <- v[i]
		FinSi
	FinPara
FinSubProceso
Funcion s <- Sumar(v, n)
	s <- 0
	Para i <- 0 Hasta n - 1 Con Paso 1 Hacer
		s <- s + v[i]
	FinPara
FinFuncion
