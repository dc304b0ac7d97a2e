numeros = [int(input("Número: ")) for _ in range(5)]
print("Posición:", numeros.index(max(numeros)))
