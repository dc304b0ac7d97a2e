v = [int(input("Dato: ")) for i in range(5)]
print("Lugar:", 4 - v[::-1].index(max(v)))
