"""Conversión entre decimal, binario y octal, con un menú."""


def desde_decimal(numero: int, base: int) -> str:
    """Los restos salen del último dígito al primero, así que cada uno va delante."""
    digitos = str(numero % base)
    while numero >= base:
        numero //= base
        digitos = str(numero % base) + digitos
    return digitos


def desde_binario(digitos: str) -> int:
    suma = 0
    peso = 1
    for digito in reversed(digitos):
        suma += int(digito) * peso
        peso *= 2
    return suma


def main() -> None:
    opcion = ""
    while opcion != "4":
        print("1. Convertir de decimal a binario")
        print("2. Convertir de decimal a octal")
        print("3. Convertir de binario a decimal")
        print("4. Salir")
        opcion = input("Opción: ")
        if opcion == "1":
            numero = int(input("Número decimal: "))
            print(f"En binario es {desde_decimal(numero, 2)}")
        elif opcion == "2":
            numero = int(input("Número decimal: "))
            print(f"En octal es {desde_decimal(numero, 8)}")
        elif opcion == "3":
            digitos = input("Número binario: ")
            print(f"En decimal es {desde_binario(digitos)}")
        elif opcion != "4":
            print("Esa opción no existe")


main()
