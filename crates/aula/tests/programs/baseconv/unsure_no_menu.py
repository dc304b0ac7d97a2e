print("Binario:", format(int(input("Un decimal: ")), "b"))
print("Decimal:", int(input("Un binario: "), 2))
