Algoritmo Circulo
	Definir radio Como Entero;
	Escribir "¿Cuánto mide el radio?";
	Leer radio;
	Escribir "Con radio ", radio, ", el área es ", PI * radio * radio;
	Escribir "y el perímetro es ", 2 * PI * radio;
FinAlgoritmo
