def comunes(a, b):
    return a & b


a = {int(input("a: ")) for _ in range(3)}
b = {int(input("b: ")) for _ in range(3)}
print("Comunes:", *sorted(comunes(a, b)))
