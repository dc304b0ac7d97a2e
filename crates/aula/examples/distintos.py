numeros = [int(input("Número: ")) for _ in range(6)]
print("Distintos:", *sorted(set(numeros)))
