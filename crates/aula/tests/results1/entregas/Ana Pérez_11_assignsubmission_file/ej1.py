r = int(input("Radio: "))
print("Área:", 3.1416 * r * r)
print("Perímetro:", 2 * 3.1416 * r)
