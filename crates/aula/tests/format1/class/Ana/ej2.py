palabra = input("Palabra: ")
print("Grande:", palabra.upper())
print("Es corta" if len(palabra) < 4 else "Es larga")
print("=" * len(palabra))
