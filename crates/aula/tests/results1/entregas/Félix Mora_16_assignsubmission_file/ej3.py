for i in range(int(input("Altura: "))):
    print(*range(i + 1, 0, -1), 0)
