Funcion r <- es_multiplo(primero, segundo)
	r <- ConvertirANumero(primero) MOD ConvertirANumero(segundo) = 0
FinFuncion

Algoritmo Multiplos
	Definir primero, segundo Como Caracter
	Leer primero
	Leer segundo
	Si es_multiplo(primero, segundo) Entonces
		Escribir "Es multiplo"
	SiNo
		Escribir "No es multiplo"
	FinSi
FinAlgoritmo
