"""Adivinar un número, con pistas y una cantidad de intentos elegida al azar."""

import random

MINIMO = 1
MAXIMO = 1000


def main() -> None:
    secreto = random.randint(MINIMO, MAXIMO)
    intentos = random.randint(5, 20)
    usados = 0
    acerto = False
    print(f"Adivina un número entre {MINIMO} y {MAXIMO}. Tienes {intentos} intentos.")

    while usados < intentos and not acerto:
        numero = int(input("Tu número: "))
        usados += 1
        if numero > secreto:
            print("Demasiado alto")
        elif numero < secreto:
            print("Demasiado bajo")
        else:
            acerto = True

    # Se pregunta por el acierto, porque acertar en el último intento es ganar.
    if acerto:
        print(f"¡Felicidades! Lo adivinaste en {usados} intento(s).")
    else:
        print(f"Suerte para la próxima. El número era {secreto}.")


main()
