"""La fecha siguiente a una dada."""


def es_bisiesto(anio: int) -> bool:
    return (anio % 4 == 0 and anio % 100 != 0) or anio % 400 == 0


def dias_del_mes(mes: int, anio: int) -> int:
    if mes == 2 and es_bisiesto(anio):
        return 29
    if mes == 2:
        return 28
    if mes in (4, 6, 9, 11):
        return 30
    return 31


def es_valida(dia: int, mes: int, anio: int) -> bool:
    return anio >= 1 and 1 <= mes <= 12 and 1 <= dia <= dias_del_mes(mes, anio)


def avanzar(dia: int, mes: int, anio: int) -> tuple[int, int, int]:
    """Python no pasa enteros por referencia, así que devuelve los nuevos valores."""
    if es_valida(dia + 1, mes, anio):
        return dia + 1, mes, anio
    if es_valida(1, mes + 1, anio):
        return 1, mes + 1, anio
    return 1, 1, anio + 1


def main() -> None:
    dia = int(input("Día: "))
    mes = int(input("Mes: "))
    anio = int(input("Año: "))
    if es_valida(dia, mes, anio):
        dia, mes, anio = avanzar(dia, mes, anio)
        print(f"La fecha siguiente es {dia:02}/{mes:02}/{anio}")
    else:
        print("Esa fecha no existe")


main()
