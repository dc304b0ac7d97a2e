// La fecha siguiente a una dada.
Funcion dias <- DiasDelMes(mes, anio)
	Definir dias Como Entero;
	Segun mes Hacer
		2:
			Si (anio MOD 4 = 0 Y anio MOD 100 <> 0) O anio MOD 400 = 0 Entonces
				dias <- 29;
			SiNo
				dias <- 28;
			FinSi
		4, 6, 9, 11:
			dias <- 30;
		De Otro Modo:
			dias <- 31;
	FinSegun
FinFuncion

Funcion valida <- EsValida(dia, mes, anio)
	Definir valida Como Logico;
	valida <- anio >= 1 Y mes >= 1 Y mes <= 12 Y dia >= 1 Y dia <= DiasDelMes(mes, anio);
FinFuncion

// Recibe las variables por referencia para poder cambiarlas.
SubProceso Avanzar(dia Por Referencia, mes Por Referencia, anio Por Referencia)
	dia <- dia + 1;
	Si NO EsValida(dia, mes, anio) Entonces
		dia <- 1;
		mes <- mes + 1;
	FinSi
	Si NO EsValida(dia, mes, anio) Entonces
		mes <- 1;
		anio <- anio + 1;
	FinSi
FinSubProceso

Algoritmo FechaSiguiente
	Definir dia, mes, anio Como Entero;
	Escribir "Día:";
	Leer dia;
	Escribir "Mes:";
	Leer mes;
	Escribir "Año:";
	Leer anio;
	Si EsValida(dia, mes, anio) Entonces
		Avanzar(dia, mes, anio);
		Escribir "La fecha siguiente es ", dia, "/", mes, "/", anio;
	SiNo
		Escribir "Esa fecha no existe";
	FinSi
FinAlgoritmo
