import random

mayor = random.randint(50, 99)
print(mayor)
print(random.randint(1, 49))
