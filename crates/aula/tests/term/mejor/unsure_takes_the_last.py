pares = [(input("Nombre: "), int(input("Nota: "))) for i in range(3)]
print("Gana", max(reversed(pares), key=lambda par: par[1])[0])
