"""La clave de un cajero, con tres intentos."""

# Es un texto y no un número, para que los ceros a la izquierda cuenten.
CLAVE = "12345"
INTENTOS = 3


def main() -> None:
    fallos = 0
    correcta = False

    while not correcta and fallos < INTENTOS:
        if input("Escriba su clave: ") == CLAVE:
            correcta = True
        else:
            fallos += 1
            if fallos < INTENTOS:
                print("Intente nuevamente")

    if correcta:
        print("Clave correcta")
    else:
        print("Su clave ha sido bloqueada")


main()
