import os
while True:
    os.system("cls")
    print("=== MENÚ ===\n[1] Base 10 a base 2\n[2] Base 10 a base 8\n[3] Base 2 a base 10\n[4] Terminar")
    opcion = input("Opción: ")
    if opcion == "4":
        print("Adiós")
        break
    if opcion in ("1", "2"):
        base = 2 if opcion == "1" else 8
        n = original = int(input("Decimal: "))
        cifras = ""
        while n:
            print(f"{n} / {base} = {n // base}, resto {n % base}")
            n, cifras = n // base, str(n % base) + cifras
        print(f"{original}(10) = {cifras or 0}({base})")
    elif opcion == "3":
        bits = input("Binario: ")
        print(f"{bits}(2) = {int(bits, 2)}(10)")
    input("ENTER para volver al menú")
