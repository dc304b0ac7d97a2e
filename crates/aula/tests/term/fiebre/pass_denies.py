!pip install tabulate
print("Hay fiebre" if int(input("Grados: ")) > 37 else "No hay fiebre")
