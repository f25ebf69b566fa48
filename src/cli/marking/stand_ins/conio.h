/* This hides MinGW's own conio.h, whose functions would wait for the teacher's keyboard. support.c defines them. */
#pragma once
#ifdef __cplusplus
extern "C" {
#endif
int getch(void), _getch(void), getche(void), _getche(void), kbhit(void), _kbhit(void);
#ifdef __cplusplus
}
#endif
