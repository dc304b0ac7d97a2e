import random, time
J = ["piedra", "papel", "tijera", "lagarto", "Spock"]
GANA = {0: (2, 3), 1: (0, 4), 2: (1, 3), 3: (1, 4), 4: (0, 2)}
print("Gana quien llegue a 3. El empate no da punto para nadie.")
yo = pc = 0
while max(yo, pc) < 3:
    u = int(input(" ".join(f"({i + 1}){j}" for i, j in enumerate(J)) + "\nTu turno: ")) - 1
    c = random.randrange(5)
    time.sleep(1)
    print(f"Tú: {J[u]}  vs  Computadora: {J[c]}")
    print("¡Empate!" if u == c else "Punto para el usuario" if c in GANA[u] else "Punto para la computadora")
    yo, pc = yo + (c in GANA[u]), pc + (u in GANA[c])
    print(f"Marcador: {yo}-{pc}")
print("¡Ganaste la partida!" if yo == 3 else "La computadora gana la partida")
