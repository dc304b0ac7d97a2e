vector = [int(input("Valor: ")) for _ in range(int(input("Cantidad: ")))]
print("Menor:", min(vector))
print("Mayor:", max(vector))
print("Suma:", sum(vector))
