// Frío o caliente: las pistas dicen la distancia, no la dirección.
SubProceso DarPista(experto, distancia)
	Si experto Entonces
		Si distancia <= 50 Entonces
			Escribir "Cerca";
		SiNo
			Escribir "Lejos";
		FinSi
	SiNo
		Si distancia <= 100 Entonces
			Escribir "Caliente";
		SiNo
			Escribir "Frío";
		FinSi
	FinSi
FinSubProceso

Algoritmo FrioCaliente
	Definir secreto, nivel, usados, propuesta Como Entero;
	Definir experto Como Logico;
	secreto <- Aleatorio(1, 1000);
	usados <- 0;
	Escribir "Encuentra un número entre 1 y 1000.";
	Escribir "Nivel (1 básico, 2 experto):";
	Leer nivel;
	experto <- (nivel = 2);

	Repetir
		Escribir "Tu número:";
		Leer propuesta;
		usados <- usados + 1;
		Si propuesta <> secreto Entonces
			DarPista(experto, abs(propuesta - secreto));
		FinSi
	Hasta Que propuesta = secreto O (experto Y usados = 5)

	Si propuesta = secreto Entonces
		Escribir "¡Ganaste! Lo lograste en ", usados, " intento(s).";
	SiNo
		Escribir "Has perdido. El número era ", secreto, ".";
	FinSi
FinAlgoritmo
