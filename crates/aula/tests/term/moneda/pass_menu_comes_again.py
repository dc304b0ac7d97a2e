opcion = ""
while opcion not in ("1", "2"):
    opcion = input("1. Libras\n2. Yenes\nElija: ")
cantidad = int(input("Cantidad: "))
print("Son", cantidad * (0.86 if opcion == "1" else 130))
