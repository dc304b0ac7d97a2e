def es_multiplo(m, n):
    return n % m == 0

a, b = int(input("a: ")), int(input("b: "))
print("es múltiplo" if es_multiplo(b, a) else "no es múltiplo")
