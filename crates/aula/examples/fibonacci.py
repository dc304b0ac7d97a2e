terminos = int(input("¿Cuántos términos? "))
sucesion = []
actual, siguiente = 0, 1
for _ in range(terminos):
    sucesion.append(actual)
    actual, siguiente = siguiente, actual + siguiente
print(f"Los primeros {terminos} son: {sucesion}")
