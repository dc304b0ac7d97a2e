from calendar import monthrange
from datetime import date, timedelta
while True:
    d, m, a = map(int, input("Fecha de hoy (ej. 31/12/2020): ").split("/"))
    print(f"Usted ingresó {d}/{m}/{a}")
    if not 1 <= m <= 12:
        print("El mes va de 1 a 12")
    elif not 1 <= d <= monthrange(a, m)[1]:
        print(f"Ese mes termina el {monthrange(a, m)[1]}/{m:02}/{a}")
    else:
        break
f = date(a, m, d) + timedelta(1)
print(f"Mañana será:\n día {f.day}\n mes {f.month}\n año {f.year}")
