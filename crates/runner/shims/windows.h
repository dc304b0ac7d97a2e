/* As much of Windows as first programs use, for colours, the cursor and waiting. */

#pragma once

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef unsigned UINT;
typedef int BOOL, LONG;
typedef char CHAR, TCHAR, _TCHAR;
typedef short SHORT;
typedef unsigned char BYTE, boolean;
typedef struct {
    short X, Y;
} COORD;
typedef struct {
    DWORD dwSize;
    BOOL bVisible;
} CONSOLE_CURSOR_INFO;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE 0
#define MAX_PATH 260
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define TEXT(text) text
#define _tmain main
#define Sleep(milliseconds) aula_sleep(milliseconds)
#define GetTickCount() aula_milliseconds()
#define Beep(...) 1
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleCP(page) 1
#define SetConsoleOutputCP(page) 1
#define SetConsoleTitle(title) 1
#define SetConsoleTitleA(title) 1
#define SetConsoleTextAttribute(...) 1
#define SetConsoleCursorPosition(...) 1
#define SetConsoleCursorInfo(...) 1
#define GetConsoleCursorInfo(...) 1
#define GetConsoleMode(...) 1
#define SetConsoleMode(...) 1
#define GetConsoleOutputCP() CP_UTF8
#define MessageBeep(sound) 1
#define ShowWindow(...) 1
