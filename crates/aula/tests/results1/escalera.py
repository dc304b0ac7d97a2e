altura = int(input("Altura: "))
for fila in range(1, altura + 1):
    for numero in range(1, fila + 1):
        print(numero, end=" ")
    print()
