pesos = [float(input("Peso: ")) for _ in range(int(input("N: ")))]
valores = list(iter(lambda: int(input("Valor: ")), 0))
input("Palabra: ")
print("Media:", round(sum(pesos) / len(pesos), 4))
print("Dobles:", *[2 * valor for valor in valores])
