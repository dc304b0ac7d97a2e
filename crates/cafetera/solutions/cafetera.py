"""Una cafetera que se llena, se vacía y sirve vasos.

Python no pasa enteros por referencia, así que cada función devuelve el nuevo nivel.
"""

VASO = 150


def llenar(actual: int, maxima: int) -> int:
    print(f"Se agregaron {maxima - actual} ml")
    return maxima


def vaciar() -> int:
    print("Se vació la cafetera")
    return 0


def servir(actual: int) -> int:
    if actual < VASO:
        print("No fue posible servir el vaso: falta café")
        return actual
    print(f"Se ha servido un vaso de {VASO} ml")
    return actual - VASO


def main() -> None:
    maxima = int(input("Capacidad máxima, en ml: "))
    actual = 0
    opcion = ""

    while opcion != "4":
        print(f"Capacidad actual: {actual} ml | Capacidad máxima: {maxima} ml")
        opcion = input("1 Llenar, 2 Vaciar, 3 Servir vaso, 4 Salir: ")
        if opcion == "1":
            actual = llenar(actual, maxima)
        elif opcion == "2":
            actual = vaciar()
        elif opcion == "3":
            actual = servir(actual)
        elif opcion != "4":
            print("Esa opción no existe")


main()
