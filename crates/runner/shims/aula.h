/* Included before a student's source: what Windows's C library declares, and others do not. */

#ifdef __cplusplus
extern "C" {
#endif

void aula_pause(void);
void aula_sleep(unsigned long milliseconds);
int aula_key(int is_echoed);

#if !defined(_WIN32) && !defined(AULA_PLAIN)
char *gets(char *line);
char *itoa(int number, char *text, int base);
char *strrev(char *text);
char *strupr(char *text);
char *strlwr(char *text);
int stricmp(const char *one, const char *other);
#define strcmpi stricmp
#define scanf_s scanf
#define printf_s printf
#endif

#ifdef __cplusplus
}
#endif
