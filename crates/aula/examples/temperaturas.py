grados = int(input("Temperatura: "))
maxima = grados
minima = grados
while grados != 99:
    maxima = max(maxima, grados)
    minima = min(minima, grados)
    grados = int(input("Otra, o 99: "))
print(f"Fueron de {minima} °C a {maxima} °C")
