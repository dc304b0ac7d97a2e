"""Dos personas apuestan con un dado cada una."""

import random

APUESTA = 500


def lanzar(nombre: str) -> int:
    dado = random.randint(1, 6)
    print(f"{nombre} saca {dado}")
    return dado


def main() -> None:
    nombre1 = input("Nombre del primer jugador: ")
    nombre2 = input("Nombre del segundo jugador: ")
    saldo1 = int(input("Dinero con el que empieza cada uno: "))
    saldo2 = saldo1
    seguir = "s"

    while seguir == "s" and saldo1 >= APUESTA and saldo2 >= APUESTA:
        dado1 = lanzar(nombre1)
        dado2 = lanzar(nombre2)
        if dado1 > dado2:
            saldo1 += APUESTA
            saldo2 -= APUESTA
        elif dado2 > dado1:
            saldo1 -= APUESTA
            saldo2 += APUESTA
        else:
            print("Empate")
        print(f"{nombre1}: ${saldo1}")
        print(f"{nombre2}: ${saldo2}")

        if saldo1 < APUESTA:
            print(f"{nombre1} queda en bancarrota")
        elif saldo2 < APUESTA:
            print(f"{nombre2} queda en bancarrota")
        else:
            seguir = input("¿Otra ronda? (s/n): ").lower()


main()
