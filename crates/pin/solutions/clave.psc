// La clave de un cajero, con tres intentos.
Algoritmo ClaveDeCajero
	// Son textos y no números, para que los ceros a la izquierda cuenten.
	Definir clave, escrita Como Caracter;
	Definir intentos, usados Como Entero;
	clave <- "12345";
	intentos <- 3;
	usados <- 0;

	Repetir
		Escribir "Escriba su clave de cinco dígitos:";
		Leer escrita;
		usados <- usados + 1;
		Si escrita <> clave Y usados < intentos Entonces
			Escribir "Intente nuevamente";
		FinSi
	Hasta Que escrita = clave O usados = intentos

	Si escrita = clave Entonces
		Escribir "Clave correcta";
	SiNo
		Escribir "Su clave ha sido bloqueada";
	FinSi
FinAlgoritmo
