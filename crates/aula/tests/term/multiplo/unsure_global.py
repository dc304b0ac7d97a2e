x, y = int(input("a: ")), int(input("b: "))

def es_multiplo(a, b):
    return x % y == 0

print("es múltiplo" if es_multiplo(x, y) else "no es múltiplo")
