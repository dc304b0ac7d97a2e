euros = int(input("Euros: "))
print("Son", euros * (0.86 if input("1. Yenes\n2. Libras\n") == "1" else 130))
