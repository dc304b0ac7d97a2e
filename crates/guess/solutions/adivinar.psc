// Adivinar un número, con pistas y una cantidad de intentos elegida al azar.
Algoritmo Adivinar
	Definir secreto, intentos, usados, propuesta Como Entero;
	Definir acerto Como Logico;
	secreto <- Aleatorio(1, 1000);
	intentos <- Aleatorio(5, 20);
	usados <- 0;
	acerto <- Falso;
	Escribir "Adivina un número entre 1 y 1000. Tienes ", intentos, " intentos.";

	Mientras usados < intentos Y NO acerto Hacer
		Escribir "Tu número:";
		Leer propuesta;
		usados <- usados + 1;
		Si propuesta > secreto Entonces
			Escribir "Demasiado alto";
		SiNo
			Si propuesta < secreto Entonces
				Escribir "Demasiado bajo";
			SiNo
				acerto <- Verdadero;
			FinSi
		FinSi
	FinMientras

	// Se pregunta por el acierto, porque acertar en el último intento es ganar.
	Si acerto Entonces
		Escribir "¡Felicidades! Lo adivinaste en ", usados, " intento(s).";
	SiNo
		Escribir "Suerte para la próxima. El número era ", secreto, ".";
	FinSi
FinAlgoritmo
