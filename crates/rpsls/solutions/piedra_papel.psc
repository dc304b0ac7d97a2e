// Piedra, papel, tijeras, lagarto, Spock, contra la computadora.
Funcion palabra <- Nombre(jugada)
	Definir palabra Como Caracter;
	Segun jugada Hacer
		1: palabra <- "Piedra";
		2: palabra <- "Papel";
		3: palabra <- "Tijeras";
		4: palabra <- "Lagarto";
		5: palabra <- "Spock";
	FinSegun
FinFuncion

Funcion gana <- LeGana(una, otra)
	Definir gana Como Logico;
	Segun una Hacer
		1: gana <- (otra = 3 O otra = 4);
		2: gana <- (otra = 1 O otra = 5);
		3: gana <- (otra = 2 O otra = 4);
		4: gana <- (otra = 2 O otra = 5);
		5: gana <- (otra = 1 O otra = 3);
	FinSegun
FinFuncion

SubProceso ImprimirRelacion(una, otra)
	Si LeGana(una, otra) Entonces
		Escribir Nombre(una), " le gana a ", Nombre(otra);
	FinSi
	Si LeGana(otra, una) Entonces
		Escribir Nombre(otra), " le gana a ", Nombre(una);
	FinSi
	Si una = otra Entonces
		Escribir "Empate";
	FinSi
FinSubProceso

Algoritmo PiedraPapel
	Definir usuario, computadora, puntosUsuario, puntosComputadora Como Entero;
	puntosUsuario <- 0;
	puntosComputadora <- 0;
	Repetir
		Repetir
			Escribir "¿Qué eliges? 1 Piedra, 2 Papel, 3 Tijeras, 4 Lagarto, 5 Spock";
			Leer usuario;
		Hasta Que usuario >= 1 Y usuario <= 5
		computadora <- Aleatorio(1, 5);
		Escribir "La computadora elige ", Nombre(computadora);
		ImprimirRelacion(usuario, computadora);
		Si LeGana(usuario, computadora) Entonces
			Escribir "Punto para usuario";
			puntosUsuario <- puntosUsuario + 1;
		FinSi
		Si LeGana(computadora, usuario) Entonces
			Escribir "Punto para computadora";
			puntosComputadora <- puntosComputadora + 1;
		FinSi
		Escribir "Usuario ", puntosUsuario, " - Computadora ", puntosComputadora;
	Hasta Que puntosUsuario = 3 O puntosComputadora = 3

	Si puntosUsuario = 3 Entonces
		Escribir "Ganador: usuario";
	SiNo
		Escribir "Ganador: computadora";
	FinSi
FinAlgoritmo
