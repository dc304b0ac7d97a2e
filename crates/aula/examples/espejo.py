palabra = input("Palabra: ")
reves = ""
for letra in palabra:
    reves = letra + reves
print(f"«{palabra}» al revés es «{reves}»")
