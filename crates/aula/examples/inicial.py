nombre = input("Nombre: ")
print("Se escribe:", nombre[0].upper() + nombre[1:].lower())
