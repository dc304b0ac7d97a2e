from datetime import date, timedelta
anio = int(input("Año: "))
mes = int(input("Mes: "))
dia = int(input("Día: "))
try:
    print((date(anio, mes, dia) + timedelta(1)).strftime("%d/%m/%Y"))
except ValueError:
    print("No existe")
