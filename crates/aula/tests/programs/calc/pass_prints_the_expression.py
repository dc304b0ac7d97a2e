print("Calculadora v2.0 - ejemplo: 2 + 3 = 5")
partes = [float(input("Operando 1: "))]
while (signo := input("Signo [+ - * / =]: ")) != "=":
    partes += [signo, float(input(f"Operando {len(partes) // 2 + 2}: "))]
texto = " ".join(map(str, partes))
try:
    print(texto, "=", round(eval(texto), 3))
except ZeroDivisionError:
    print("Math ERROR")
