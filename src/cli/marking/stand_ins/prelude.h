/* Read before every C and C++ source: what Visual C++ and old compilers have without being asked. */
#ifndef _WIN32
#define __int64 long long
#define printf_s printf
#define gets_s(line, ...) gets(line)
#ifdef __cplusplus
extern "C" {
#endif
int scanf_s(const char *format, ...);
char *gets(char *line);
#ifdef __cplusplus
}
#endif
#endif
