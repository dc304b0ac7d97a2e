print("Puede votar" if int(input("Edad: ")) >= 18 else "No puede votar")
