f, c = int(input("Filas: ")), int(input("Columnas: "))
m = [[int(input("Dato: ")) for j in range(c)] for i in range(f)]
for fila in m:
    print(fila)
