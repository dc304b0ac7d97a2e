print("Adelante" if int(input("Edad: ")) >= 18 else "Espere")
