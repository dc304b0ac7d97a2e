tope = int(input("¿De cuántos ml es la cafetera? "))
hay = vasos = 0
while True:
    print(f"\nCafé: {hay}/{tope} ml ({100 * hay // tope}%), vasos servidos: {vasos}")
    opcion = input("1. Llenar\n2. Vaciar\n3. Servir (150 ml)\n4. Apagar\n> ")
    if opcion == "1":
        print(f"Faltaban {tope - hay} ml para los {tope}" if hay < tope else "Ya estaba llena")
        hay = tope
    elif opcion == "2":
        print(f"Se botaron {hay} ml")
        hay = 0
    elif opcion == "3" and hay >= 150:
        hay, vasos = hay - 150, vasos + 1
        print("Se ha servido un vaso de 150 ml")
    elif opcion == "3":
        print(f"Faltan {150 - hay} ml para un vaso")
    elif opcion == "4":
        break
