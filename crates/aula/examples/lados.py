a = int(input("Lado a: "))
b = int(input("Lado b: "))
c = int(input("Lado c: "))
if a == b and b == c:
    print("Equilátero")
elif a == b or b == c or a == c:
    print("Isósceles")
else:
    print("Escaleno")
