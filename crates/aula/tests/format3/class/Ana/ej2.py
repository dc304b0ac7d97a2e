palabras = [input("Palabra: ") for _ in range(3)]
print("Largas:", ", ".join(una for una in palabras if len(una) > 3))
