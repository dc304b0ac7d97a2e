for i in range(int(input("Altura: "))):
    print(*range(1, i + 2))
