# El modelo lee los números que cada programa sortea.
vector = [int(input("Número: ")) for _ in range(8)]
print("Mayor:", max(vector))
