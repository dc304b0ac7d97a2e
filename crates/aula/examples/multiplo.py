def es_multiplo(a: int, b: int) -> bool:
    return a % b == 0


a = int(input("a: "))
b = int(input("b: "))
print("Es múltiplo" if es_multiplo(a, b) else "No es múltiplo")
