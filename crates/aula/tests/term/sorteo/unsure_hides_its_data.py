import random
print("El más grande es", max(random.randint(1, 99) for i in range(8)))
