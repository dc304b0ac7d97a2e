while (opcion := input("1. Depositar 2. Retirar 0. Salir: ")) != "0":
    monto = int(input("Monto: "))
    print("Le quedan", 1000 + (monto if opcion == "1" else -monto))
