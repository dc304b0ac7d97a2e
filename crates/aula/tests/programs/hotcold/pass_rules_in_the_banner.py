from random import randint
print("FRÍO O CALIENTE\n1) Básico: caliente a 100 o menos, frío si no\n2) Experto: cerca a 50 o menos, lejos si no; 5 intentos")
nivel = int(input("Nivel: "))
secreto, usados = randint(1, 1000), 0
while True:
    n = int(input(f"Jugada #{usados + 1}: "))
    usados += 1
    if n == secreto:
        print("¡Te quemaste! Jugadas:", usados)
        break
    if nivel == 1:
        print("Estás", "CALIENTE" if abs(n - secreto) <= 100 else "FRÍO")
    else:
        print("Andas", "cerca" if abs(n - secreto) <= 50 else "muy lejos", f"({5 - usados} restantes)")
        if usados == 5:
            print("Fin del juego:", secreto)
            break
