LETRAS = [(900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L"), (40, "XL"),
          (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")]
seguir = "s"
while seguir == "s":
    numero = int(input("Número: "))
    if 1 <= numero <= 4999:
        resto, romano = numero % 1000, ""
        for valor, letra in LETRAS:
            while resto >= valor:
                resto, romano = resto - valor, romano + letra
        print("En romano:", romano)
    else:
        print("Fuera de rango")
    seguir = input("¿Otro? (s/n): ")
