kilometros = int(input("Kilómetros: "))
horas = int(input("Horas: "))
if horas <= 0:
    print("No se puede calcular")
else:
    print(f"Velocidad: {kilometros / horas:.2f} km/h")
