euros = int(input("Euros: "))
moneda = input("Moneda: ")
print("Cambio:", round(euros * (0.86 if moneda == "libras" else 130), 2))
