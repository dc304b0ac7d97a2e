print('¡Ganaste, Luis!')
