if not 0 <= int(input("Nota: ")) <= 10:
    input("Otra vez: ")
