for numero in range(1, 11):
    print(numero, "al cuadrado es", numero * numero)
