// Dos personas apuestan con un dado cada una.
Funcion dado <- Lanzar(nombre)
	Definir dado Como Entero;
	dado <- Aleatorio(1, 6);
	Escribir nombre, " saca ", dado;
FinFuncion

Algoritmo Dados
	Definir nombre1, nombre2, seguir Como Caracter;
	Definir apuesta, saldo1, saldo2, dado1, dado2 Como Entero;
	apuesta <- 500;
	Escribir "Nombre del primer jugador:";
	Leer nombre1;
	Escribir "Nombre del segundo jugador:";
	Leer nombre2;
	Escribir "Dinero con el que empieza cada uno:";
	Leer saldo1;
	saldo2 <- saldo1;
	seguir <- "s";

	Mientras Minusculas(seguir) = "s" Y saldo1 >= apuesta Y saldo2 >= apuesta Hacer
		dado1 <- Lanzar(nombre1);
		dado2 <- Lanzar(nombre2);
		Si dado1 > dado2 Entonces
			saldo1 <- saldo1 + apuesta;
			saldo2 <- saldo2 - apuesta;
		FinSi
		Si dado2 > dado1 Entonces
			saldo1 <- saldo1 - apuesta;
			saldo2 <- saldo2 + apuesta;
		FinSi
		Si dado1 = dado2 Entonces
			Escribir "Empate";
		FinSi
		Escribir nombre1, ": $", saldo1;
		Escribir nombre2, ": $", saldo2;
		Si saldo1 >= apuesta Y saldo2 >= apuesta Entonces
			Escribir "¿Otra ronda? (s/n)";
			Leer seguir;
		FinSi
	FinMientras

	Si saldo1 < apuesta Entonces
		Escribir nombre1, " queda en bancarrota";
	FinSi
	Si saldo2 < apuesta Entonces
		Escribir nombre2, " queda en bancarrota";
	FinSi
FinAlgoritmo
