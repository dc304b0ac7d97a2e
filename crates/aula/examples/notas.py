cantidad = int(input("¿Cuántas notas? "))
suma = 0
aprobadas = 0
for _ in range(cantidad):
    nota = int(input("Nota: "))
    suma += nota
    if nota >= 6:
        aprobadas += 1
print(f"Aprobaron {aprobadas} de {cantidad}, con una media de {suma / cantidad:.1f}")
