Algoritmo Voto
	Definir edad Como Entero;
	Escribir "¿Qué edad tienes?";
	Leer edad;
	Si edad > 17 Entonces
		Escribir "¡Puedes votar!";
	SiNo
		Escribir "Todavía no puedes votar";
	FinSi
FinAlgoritmo
