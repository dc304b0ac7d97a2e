while not 0 <= int(input("Nota: ")) <= 10:
    print("Debe estar entre 0 y 10")
