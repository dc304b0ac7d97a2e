Algoritmo Notas
	Definir cantidad, nota, suma, aprobadas, i Como Entero;
	Escribir "Número de notas:";
	Leer cantidad;
	suma <- 0;
	aprobadas <- 0;
	Para i <- 1 Hasta cantidad Hacer
		Leer nota;
		suma <- suma + nota;
		Si nota >= 6 Entonces
			aprobadas <- aprobadas + 1;
		FinSi
	FinPara
	Escribir "El promedio es ", suma / cantidad;
	Si aprobadas = 0 Entonces
		Escribir "Nadie aprobó";
	SiNo
		Escribir "Hay ", aprobadas, " aprobadas";
	FinSi
FinAlgoritmo
