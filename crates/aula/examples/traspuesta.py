filas = int(input("Filas: "))
columnas = int(input("Columnas: "))
matriz = [[int(input("Valor: ")) for _ in range(columnas)] for _ in range(filas)]
print("Traspuesta:")
for columna in range(columnas):
    print(*(fila[columna] for fila in matriz))
