/* Included before a student's source: what Windows's C library declares, and others do not.
 * A program that has one of these names for itself is built again with its own renamed. */

/* From version 13, g++ stops a function that ends without its value. Most labs' compilers go on. */
#if defined(__cplusplus) && __GNUC__ >= 13
#pragma GCC optimize("no-unreachable-traps")
#endif

#ifdef __cplusplus
extern "C" {
#endif

void aula_pause(void);
void aula_sleep(unsigned long milliseconds);
int aula_key(int is_echoed);
int aula_put(int letter);
int aula_lacks(const char *name);
long long aula_time(void *result);
long aula_milliseconds(void);

#ifndef _WIN32
char *gets(char *line);
char *itoa(int number, char *text, int base);
char *strrev(char *text);
char *strupr(char *text);
char *strlwr(char *text);
int stricmp(const char *one, const char *other);
#define strcmpi stricmp
#define _strcmpi stricmp
#define _stricmp stricmp
#define _strrev strrev
#define _strupr strupr
#define _strlwr strlwr
#define _itoa itoa
#define ltoa itoa
#define ultoa itoa
#define strnicmp __builtin_strncasecmp
#define _strnicmp __builtin_strncasecmp
#define _strdup __builtin_strdup
#define _isnan __builtin_isnan
#define __max(one, other) ((one) > (other) ? (one) : (other))
#define __min(one, other) ((one) < (other) ? (one) : (other))
#define _beep(...) ((void)0)
#define fopen_s(file, path, mode) !(*(file) = fopen(path, mode))
#define sprintf_s __builtin_snprintf
#define _sleep aula_sleep
#define scanf_s scanf
#define printf_s printf
#define _flushall() fflush(stdin)
#define __int64 long long
#define __int32 int
#define __cdecl

/* In C++ these may leave out the size, which stands in the middle. */
#define AULA_THIRD(first, second, third, ...) third
#define AULA_LAST(first, ...) AULA_THIRD(first, ##__VA_ARGS__, ##__VA_ARGS__, first, first)
#define strcpy_s(to, ...) __builtin_strcpy(to, AULA_LAST(__VA_ARGS__))
#define strcat_s(to, ...) __builtin_strcat(to, AULA_LAST(__VA_ARGS__))
#define gets_s(line, ...) gets(line)
#endif

#ifdef __cplusplus
}
#endif
