import random
nombre = input("¿Cómo te llamas? ")
otra = "si"
while otra == "si":
    secreto, total = random.randrange(1, 1001), random.choice(range(5, 21))
    bajo, alto = 1, 1000
    print(f"Hola {nombre}, cuentas con {total} oportunidades")
    for i in range(1, total + 1):
        n = int(input(f"[{bajo}-{alto}] quedan {total - i + 1} > "))
        if n == secreto:
            print(f"🎉 ¡Correcto! Intentos usados: {i}/{total}")
            break
        if n < secreto:
            bajo = max(bajo, n + 1)
            print(f"⬆️  {n} es menor que mi número")
        else:
            alto = min(alto, n - 1)
            print(f"⬇️  {n} es mayor que mi número")
    else:
        print(f"Sin oportunidades, {nombre}. Respuesta correcta: {secreto}")
    otra = input("¿Revancha? (si/no) ")
