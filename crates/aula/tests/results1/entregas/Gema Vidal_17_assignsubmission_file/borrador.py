r = int(input("Radio: "))
h = int(input("Altura: "))
print(r * h)
