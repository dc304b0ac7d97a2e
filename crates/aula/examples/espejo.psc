Algoritmo Espejo
	Definir palabra, reves Como Cadena;
	Definir i Como Entero;
	Escribir "Escriba una palabra:";
	Leer palabra;
	reves <- "";
	Para i <- 1 Hasta Longitud(palabra) Hacer
		reves <- Concatenar(Subcadena(palabra, i, i), reves);
	FinPara
	Escribir "En el espejo: ", reves;
FinAlgoritmo
