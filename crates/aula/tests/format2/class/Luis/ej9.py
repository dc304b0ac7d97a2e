def es_multiplo(a, b):
    print("es múltiplo" if a % b == 0 else "no es múltiplo")

es_multiplo(int(input("a: ")), int(input("b: ")))
