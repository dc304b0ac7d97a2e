print('¡Ganaste, Ana!')
