def extremos(v):
    return min(v), max(v)

def sumar(v):
    return 1 + sumar(v)
