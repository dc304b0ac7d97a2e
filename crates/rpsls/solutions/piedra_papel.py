"""Piedra, papel, tijeras, lagarto, Spock, contra la computadora."""

import random

PUNTOS = 3
JUGADAS = ["Piedra", "Papel", "Tijeras", "Lagarto", "Spock"]
# Cada par es (ganadora, perdedora).
VERBOS = {
    ("Tijeras", "Papel"): "cortan",
    ("Papel", "Piedra"): "cubre",
    ("Piedra", "Lagarto"): "aplasta",
    ("Lagarto", "Spock"): "envenena",
    ("Spock", "Tijeras"): "rompe",
    ("Tijeras", "Lagarto"): "decapitan",
    ("Lagarto", "Papel"): "come",
    ("Papel", "Spock"): "refuta",
    ("Spock", "Piedra"): "vaporiza",
    ("Piedra", "Tijeras"): "aplasta",
}


def imprimir_relacion(una: str, otra: str) -> None:
    if (una, otra) in VERBOS:
        print(una, VERBOS[una, otra], otra)
    elif (otra, una) in VERBOS:
        print(otra, VERBOS[otra, una], una)
    else:
        print("Las dos jugadas son iguales")


def leer_jugada() -> str:
    opcion = input("1 Piedra, 2 Papel, 3 Tijeras, 4 Lagarto, 5 Spock: ")
    while opcion not in ("1", "2", "3", "4", "5"):
        opcion = input("Elige un número de 1 a 5: ")
    return JUGADAS[int(opcion) - 1]


def main() -> None:
    puntos_usuario = 0
    puntos_computadora = 0

    while puntos_usuario < PUNTOS and puntos_computadora < PUNTOS:
        usuario = leer_jugada()
        computadora = random.choice(JUGADAS)
        print(f"La computadora elige {computadora}")
        imprimir_relacion(usuario, computadora)
        if (usuario, computadora) in VERBOS:
            print("Punto para usuario")
            puntos_usuario += 1
        elif (computadora, usuario) in VERBOS:
            print("Punto para computadora")
            puntos_computadora += 1
        else:
            print("Empate")
        print(f"Usuario {puntos_usuario} - Computadora {puntos_computadora}")

    if puntos_usuario == PUNTOS:
        print("Ganador: usuario")
    else:
        print("Ganador: computadora")


main()
