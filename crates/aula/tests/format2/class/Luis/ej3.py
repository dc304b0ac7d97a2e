import random
v = [random.randint(1, 99) for i in range(8)]
print(v, "\nEl más grande es", max(v[:7]))
