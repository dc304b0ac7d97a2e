def extremos(v):
    return min(v), max(v)

def sumar(v):
    return sum(v)
