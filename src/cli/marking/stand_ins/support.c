/* Linked into every C and C++ program. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* C holds back what it prints to a pipe, so a program that then waits for a key would seem to have printed nothing. */
__attribute__((constructor)) static void unbuffer(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
}

/* These read the keyboard, not the deal. Enter is always being pressed. */
__attribute__((weak)) int getch(void) { return '\r'; }
__attribute__((weak)) int _getch(void) { return '\r'; }
__attribute__((weak)) int getche(void) { return '\r'; }
__attribute__((weak)) int _getche(void) { return '\r'; }
__attribute__((weak)) int kbhit(void) { return 1; }
__attribute__((weak)) int _kbhit(void) { return 1; }

#ifdef _WIN32
/* "pause" would print GBK among the program's UTF-8. "cls", "color" and the like change no result either. */
int system(const char *command) { return command == NULL; }
#else
/* Like scanf, but a size follows each place that takes text. */
__attribute__((weak)) int scanf_s(const char *format, ...) {
    void *to[16] = {0};
    int count = 0;
    const char *next = format;
    va_list arguments;
    va_start(arguments, format);
    while (count < 16 && (next = strchr(next, '%')) && next[1]) {
        next += 1 + strspn(next + 1, "0123456789hl");
        if (!strchr("%*", *next)) to[count++] = va_arg(arguments, void *);
        if (strchr("cs[", *next)) (void)va_arg(arguments, unsigned);
        if (*next) next++;
    }
    va_end(arguments);
    return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11], to[12],
                 to[13], to[14], to[15]);
}
#endif
