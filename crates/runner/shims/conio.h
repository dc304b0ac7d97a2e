/* The console functions that first programs use. */

#pragma once

#define getch() aula_key(0)
#define _getch() aula_key(0)
#define getche() aula_key(1)
#define _getche() aula_key(1)
#define putch(letter) aula_put(letter)
#define _putch(letter) aula_put(letter)
#define cprintf __builtin_printf
#define _cprintf __builtin_printf
#define cputs(text) __builtin_printf("%s", text)
#define _cputs cputs
#define kbhit() aula_lacks("kbhit")
#define _kbhit() aula_lacks("kbhit")

/* Only Borland's has these. */
static inline void clrscr(void) {}
static inline void gotoxy(int column, int row) { aula_put('\n'); }
static inline void textcolor(int colour) {}
static inline void textbackground(int colour) {}
