import random
a, b = input("Jugador 1: "), input("Jugador 2: ")
x = y = int(input("Capital (múltiplo de 500): "))
ronda = 0
while x > 0 and y > 0 and input("¿Lanzamos los dados? s/n ") == "s":
    ronda += 1
    p, q = random.randint(1, 6), random.randint(1, 6)
    print(f"--- Ronda {ronda} ---\n{a} obtuvo un {p} y {b} obtuvo un {q}")
    if p != q:
        print(f"{a if p > q else b} gana $500")
        x, y = (x + 500, y - 500) if p > q else (x - 500, y + 500)
    print(f"Saldo de {a}: ${x:,}\nSaldo de {b}: ${y:,}")
print(f"Final tras {ronda} rondas: {a} ${x:,} | {b} ${y:,}")
