"""Una calculadora que opera de izquierda a derecha, hasta que se escribe =."""


def operar(izquierda: float, operador: str, derecha: float) -> float:
    if operador == "+":
        return izquierda + derecha
    if operador == "-":
        return izquierda - derecha
    if operador == "*":
        return izquierda * derecha
    return izquierda / derecha


def leer_operador() -> str:
    operador = input("Operador (+, -, *, / o =): ")
    while operador not in ("+", "-", "*", "/", "="):
        operador = input("Ese operador no existe. Escriba otro: ")
    return operador


def main() -> None:
    resultado = float(input("Número: "))
    operador = leer_operador()

    while operador != "=":
        numero = float(input("Número: "))
        if operador == "/" and numero == 0:
            print("No se puede dividir entre cero")
        else:
            resultado = operar(resultado, operador, numero)
        operador = leer_operador()

    print(f"El resultado es {resultado}")


main()
