// Una cafetera. Los subprocesos reciben el nivel por referencia para poder cambiarlo.
SubProceso Llenar(actual Por Referencia, maxima)
	Escribir "Se agregaron ", maxima - actual, " ml";
	actual <- maxima;
FinSubProceso

SubProceso Vaciar(actual Por Referencia)
	actual <- 0;
	Escribir "Se vació la cafetera";
FinSubProceso

SubProceso Servir(actual Por Referencia)
	Si actual >= 150 Entonces
		actual <- actual - 150;
		Escribir "Se ha servido un vaso de 150 ml";
	SiNo
		Escribir "No fue posible servir el vaso: falta café";
	FinSi
FinSubProceso

Algoritmo Cafetera
	Definir actual, maxima, eleccion Como Entero;
	Escribir "Capacidad máxima, en ml:";
	Leer maxima;
	actual <- 0;

	Repetir
		Escribir "Capacidad actual: ", actual, " ml | Capacidad máxima: ", maxima, " ml";
		Escribir "1 Llenar, 2 Vaciar, 3 Servir vaso, 4 Salir";
		Leer eleccion;
		Segun eleccion Hacer
			1:
				Llenar(actual, maxima);
			2:
				Vaciar(actual);
			3:
				Servir(actual);
			4:
				Escribir "Hasta pronto";
			De Otro Modo:
				Escribir "Esa opción no existe";
		FinSegun
	Hasta Que eleccion = 4
FinAlgoritmo
