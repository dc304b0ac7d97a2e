/* As much of Windows as first programs use, for colours, the cursor and waiting. */

#pragma once

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef int BOOL;
typedef struct {
    short X, Y;
} COORD;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE 0
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define Sleep(milliseconds) aula_sleep(milliseconds)
#define Beep(...) ((void)0)
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleCP(page) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleTitle(title) ((void)0)
#define SetConsoleTitleA(title) ((void)0)
#define SetConsoleTextAttribute(...) ((void)0)
#define SetConsoleCursorPosition(...) ((void)0)
