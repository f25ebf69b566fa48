/* What learners include it for: pauses, colours, the cursor and the console's encoding. None of them changes a result. */
#pragma once
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef void *HANDLE;
typedef struct { short X, Y; } COORD;

#define TRUE 1
#define FALSE 0
#define Sleep(time) ((void)0)
#define SetConsoleCP(page) 1
#define SetConsoleOutputCP(page) 1
#define SetConsoleCursorPosition(console, place) 1
#define SetConsoleTitle(title) 1
#define SetConsoleTextAttribute(console, colour) 1
#define GetStdHandle(which) ((HANDLE)0)
