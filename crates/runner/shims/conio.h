/* The console functions that first programs use. */

#pragma once

#define getch() aula_key(0)
#define _getch() aula_key(0)
#define getche() aula_key(1)
#define _getche() aula_key(1)
#define kbhit() 1
#define _kbhit() 1
#define clrscr() ((void)0)
#define textcolor(colour) ((void)0)
