mejor, mayor = "", 0
for _ in range(3):
    nombre = input("Nombre: ")
    nota = int(input("Nota: "))
    if nota > mayor:
        mejor, mayor = nombre, nota
print("Mejor:", mejor)
