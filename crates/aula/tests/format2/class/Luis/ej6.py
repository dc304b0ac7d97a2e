if int(input("Grados: ")) > 38:
    print("Hay fiebre")
