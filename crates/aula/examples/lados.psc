Algoritmo Lados
	Definir a, b, c Como Entero;
	Escribir "¿Equilátero, isósceles o escaleno? Escriba los lados";
	Leer a, b, c;
	Si a <> b Y b <> c Y a <> c Entonces
		Escribir "Los tres lados son distintos: escaleno";
	SiNo
		Si a = b Y b = c Entonces
			Escribir "Los tres lados son iguales: equilátero";
		SiNo
			Escribir "Dos lados son iguales: isósceles";
		FinSi
	FinSi
FinAlgoritmo
