Algoritmo Velocidad
	Definir distancia, horas Como Entero;
	Escribir "Distancia, en kilómetros:";
	Leer distancia;
	Escribir "Tiempo, en horas:";
	Leer horas;
	Si horas > 0 Entonces
		Escribir distancia, " km en ", horas, " h son ", distancia / horas, " km/h";
	SiNo
		Escribir "Ese tiempo no es válido";
	FinSi
FinAlgoritmo
