print("Hola,", input("¿Cómo te llamas? "))
