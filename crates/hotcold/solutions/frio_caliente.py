"""Frío o caliente: las pistas dicen la distancia, no la dirección."""

import random

EXPERTO = 2
INTENTOS_EXPERTO = 5


def pista(nivel: int, distancia: int) -> str:
    if nivel == EXPERTO:
        if distancia <= 50:
            return "Cerca"
        return "Lejos"
    if distancia <= 100:
        return "Caliente"
    return "Frío"


def main() -> None:
    secreto = random.randint(1, 1000)
    print("Encuentra un número entre 1 y 1000.")
    nivel = int(input("Nivel (1 básico, 2 experto): "))
    usados = 0
    acerto = False

    while not acerto and (nivel != EXPERTO or usados < INTENTOS_EXPERTO):
        numero = int(input("Tu número: "))
        usados += 1
        if numero == secreto:
            acerto = True
        else:
            print(pista(nivel, abs(numero - secreto)))

    if acerto:
        print(f"¡Ganaste! Lo lograste en {usados} intento(s).")
    else:
        print(f"Has perdido. El número era {secreto}.")


main()
