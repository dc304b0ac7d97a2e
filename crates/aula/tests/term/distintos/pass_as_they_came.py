print(list(dict.fromkeys(int(input("Dato: ")) for i in range(6))))
