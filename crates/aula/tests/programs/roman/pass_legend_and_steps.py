print("CONVERSOR MMXXVI  |  I=1 V=5 X=10 L=50 C=100 D=500 M=1000")
def cifra(n, a, b, c):
    return a + c if n == 9 else a + b if n == 4 else b * (n // 5) + a * (n % 5)
while True:
    texto = input("Di un número (por ejemplo 14, que es XIV): ")
    if not texto.isdigit() or not 0 < int(texto) < 5000:
        print("Mi límite va de I a MMMMCMXCIX, mil disculpas.")
        continue
    n = int(texto)
    partes = ["M" * (n // 1000), cifra(n // 100 % 10, *"CDM"), cifra(n // 10 % 10, *"XLC"), cifra(n % 10, *"IVX")]
    for nombre, parte in zip(["Miles", "Centenas", "Decenas", "Unidades"], partes):
        print(f"  {nombre}: {parte or '-'}")
    print(f"{n} => {''.join(partes)}")
    if input("¿Desea continuar? [S/N] ").upper() != "S":
        break
input("Fin. Enter para cerrar")
