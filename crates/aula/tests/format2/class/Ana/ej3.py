import random
v = [random.randint(0, 500) for i in range(8)]
print(v, "\nEl más grande es", max(v))
