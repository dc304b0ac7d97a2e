// Una calculadora que opera de izquierda a derecha, hasta que se escribe =.
Funcion resultado <- Operar(izquierda, operador, derecha)
	Definir resultado Como Real;
	resultado <- izquierda;
	Si operador = "+" Entonces
		resultado <- izquierda + derecha;
	FinSi
	Si operador = "-" Entonces
		resultado <- izquierda - derecha;
	FinSi
	Si operador = "*" Entonces
		resultado <- izquierda * derecha;
	FinSi
	Si operador = "/" Entonces
		Si derecha = 0 Entonces
			Escribir "No se puede dividir entre cero";
		SiNo
			resultado <- izquierda / derecha;
		FinSi
	FinSi
FinFuncion

Algoritmo Calculadora
	Definir total, operando Como Real;
	Definir operador Como Caracter;
	Escribir "Número:";
	Leer total;
	Escribir "Operador (+, -, *, / o =):";
	Leer operador;

	Mientras operador <> "=" Hacer
		Escribir "Número:";
		Leer operando;
		total <- Operar(total, operador, operando);
		Escribir "Operador (+, -, *, / o =):";
		Leer operador;
	FinMientras

	Escribir "El resultado es ", total;
FinAlgoritmo
