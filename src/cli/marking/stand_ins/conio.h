/* These read the keyboard, not the deal, and the only key that is ever pressed is Enter. */
#define getch() '\r'
#define _getch() '\r'
#define getche() '\r'
#define _getche() '\r'
