// Conversión entre decimal, binario y octal, con un menú.

// Los restos salen del último dígito al primero, así que cada uno va delante.
Funcion digitos <- DesdeDecimal(valor, base)
	Definir digitos Como Caracter;
	digitos <- "";
	Repetir
		digitos <- Concatenar(ConvertirATexto(valor MOD base), digitos);
		valor <- trunc(valor / base);
	Hasta Que valor = 0
FinFuncion

// El binario llega como un entero hecho de unos y ceros, como 1010.
Funcion suma <- DesdeBinario(binario)
	Definir suma, peso Como Entero;
	suma <- 0;
	peso <- 1;
	Mientras binario > 0 Hacer
		suma <- suma + (binario MOD 10) * peso;
		peso <- peso * 2;
		binario <- trunc(binario / 10);
	FinMientras
FinFuncion

Algoritmo Bases
	Definir eleccion, valor Como Entero;
	Repetir
		Escribir "1. Convertir de decimal a binario";
		Escribir "2. Convertir de decimal a octal";
		Escribir "3. Convertir de binario a decimal";
		Escribir "4. Salir";
		Leer eleccion;
		Segun eleccion Hacer
			1:
				Escribir "Número decimal:";
				Leer valor;
				Escribir "En binario es ", DesdeDecimal(valor, 2);
			2:
				Escribir "Número decimal:";
				Leer valor;
				Escribir "En octal es ", DesdeDecimal(valor, 8);
			3:
				Escribir "Número binario:";
				Leer valor;
				Escribir "En decimal es ", DesdeBinario(valor);
			4:
				Escribir "Hasta pronto";
			De Otro Modo:
				Escribir "Esa opción no existe";
		FinSegun
	Hasta Que eleccion = 4
FinAlgoritmo
