total = 0.0
for _ in range(3):
    total += float(input("Precio: "))
if total >= 100:
    total *= 0.85
print(f"A pagar: ${total:.2f}")
