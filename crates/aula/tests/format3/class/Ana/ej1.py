mayor = int(input("Mayor: "))
menor = int(input("Menor: "))
print("Diferencia:", mayor - menor)
