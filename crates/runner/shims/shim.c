/* Linked into a student's program: it shows each prompt at once, lets pauses through, and supplies
 * the clock and the random numbers. It calls only what any C library has, since a student may use
 * a name such as `read` or `stat` for something else. */

#define _DEFAULT_SOURCE
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef _WIN32
#include <io.h>
#endif
#ifdef __linux__
#include <stdio_ext.h>
#include <sys/time.h>
#include <stdarg.h>
#include <wchar.h>
#endif

#define MARK(fields) "\001aula:" fields "\002"
#define WEAK __attribute__((weak))
#define FORCED_DRAWS 4

static long milliseconds_spent;
static unsigned long long generator = 1;

__attribute__((constructor)) static void show_prompts_at_once(void)
{
    setvbuf(stdout, NULL, _IONBF, 0);
}

void aula_pause(void)
{
    fputs(MARK("pause"), stdout);
}

int aula_lacks(const char *name)
{
    printf(MARK("lacks;%s"), name);
    return 1;
}

int aula_put(int letter)
{
    return putchar(letter);
}

/* Each key arrives as a line. As on Windows, it bypasses what scanf has left unread. */
int aula_key(int is_echoed)
{
    char line[8] = "";
    fputs(MARK("key"), stdout);
#ifdef _WIN32
    for (char next; _read(0, &next, 1) == 1 && next != '\n';) {
        line[0] = next;
    }
#else
    static FILE *keys;
    keys = keys ? keys : fdopen(0, "r");
    fgets(line, sizeof line, keys);
#endif
    char key = line[0] && line[0] != '\n' ? line[0] : '\r';
    return is_echoed ? putchar(key) : key;
}

void aula_sleep(unsigned long milliseconds)
{
    milliseconds_spent += milliseconds;
}

/* aula adds a byte to a file with each answer, which counts as a second. Each look at the clock
 * takes a millisecond, so that a loop which waits for it comes to an end. */
long aula_milliseconds(void)
{
    static FILE *answers;
    answers = answers ? answers : fopen(getenv("AULA_ANSWERS"), "rb");
    long seconds = answers && fseek(answers, 0, SEEK_END) == 0 ? ftell(answers) : 0;
    return 1000 * seconds + ++milliseconds_spent + strtoll(getenv("AULA_CLOCK"), NULL, 10) % 1000;
}

static long long now(void)
{
    return strtoll(getenv("AULA_CLOCK"), NULL, 10) / 1000 * 1000 + aula_milliseconds();
}

long long aula_time(void *result)
{
    time_t seconds = now() / 1000;
    return result ? *(time_t *)result = seconds : seconds;
}

#ifdef __linux__
/* Windows lets wide and narrow text share a stream, and Linux drops whichever comes second. So wide
 * text is written and read as narrow. C++'s wcout and wcin come here too. */
WEAK wint_t putwc(wchar_t letter, FILE *stream)
{
    if (letter > 0x7ff) {
        putc(0xe0 | (letter >> 12 & 15), stream);
    }
    if (letter > 0x7f) {
        putc((letter > 0x7ff ? 0x80 : 0xc0) | (letter >> 6 & 63), stream);
    }
    putc(letter > 0x7f ? 0x80 | (letter & 63) : letter, stream);
    return letter;
}

WEAK wint_t getwc(FILE *stream)
{
    return getc(stream);
}

WEAK wint_t ungetwc(wint_t letter, FILE *stream)
{
    return ungetc(letter, stream);
}

WEAK int wprintf(const wchar_t *format, ...)
{
    wchar_t text[4096] = L"";
    va_list values;
    va_start(values, format);
    int length = vswprintf(text, 4095, format, values);
    va_end(values);
    for (wchar_t *letter = text; *letter; letter++) {
        putwc(*letter, stdout);
    }
    return length;
}

/* C++'s clocks and sleeps come here. */
WEAK int clock_gettime(clockid_t which, struct timespec *moment)
{
    long long milliseconds = now();
    (void)which;
    moment->tv_sec = milliseconds / 1000;
    moment->tv_nsec = milliseconds % 1000 * 1000000 + milliseconds % 999983;
    return 0;
}

int __wrap_gettimeofday(struct timeval *moment, void *zone)
{
    long long milliseconds = now();
    (void)zone;
    moment->tv_sec = milliseconds / 1000;
    moment->tv_usec = milliseconds % 1000 * 1000 + milliseconds % 997;
    return 0;
}

int __wrap_nanosleep(const struct timespec *length, struct timespec *left)
{
    (void)left;
    aula_sleep(1000ul * length->tv_sec + length->tv_nsec / 1000000);
    return 0;
}
#endif

#ifndef AULA_NO_WRAP
int __real_fflush(FILE *stream);
FILE *__real_fopen(const char *path, const char *mode);

int __wrap_system(const char *command)
{
    if (command && (strstr(command, "ause") || strstr(command, "AUSE"))) {
        aula_pause();
    }
    return 0;
}

int __wrap_getpid(void)
{
    return atoi(getenv("AULA_SEED")) % 30000;
}

void __wrap_srand(unsigned seed)
{
    generator = seed;
}

/* SplitMix64, cut to MinGW's RAND_MAX of 32767. Seeds that are close give unrelated draws. */
int __wrap_rand(void)
{
    static int draws;
    const char *forced = getenv("AULA_DRAWS");
    unsigned long long mixed = generator += 0x9e3779b97f4a7c15ull;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9ull;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebull;
    return (*forced && draws++ < FORCED_DRAWS ? atoi(forced) : (int)(mixed >> 40)) & 32767;
}

/* aula puts each file of data in the run's folder, with its name in lower case. */
FILE *__wrap_fopen(const char *path, const char *mode)
{
    char name[256] = "";
    FILE *file = __real_fopen(path, mode);
    for (size_t length = 0; !file && *path && length + 1 < sizeof name; path++) {
        name[length] = tolower((unsigned char)*path);
        length = *path == '/' || *path == '\\' ? 0 : length + 1;
        name[length] = '\0';
    }
    if (!file && !(file = __real_fopen(name, mode))) {
        aula_lacks(name);
    }
    return file;
}

/* On a Windows console it drops the rest of the line. */
int __wrap_fflush(FILE *stream)
{
    if (stream != stdin) {
        return __real_fflush(stream);
    }
#if defined(__linux__)
    __fpurge(stdin);
#elif defined(_UCRT)
    /* UCRT's FILE is opaque, and giving it a buffer anew empties it. */
    setvbuf(stdin, NULL, _IOFBF, 4096);
#elif defined(_WIN32)
    stdin->_cnt = 0;
#endif
    return 0;
}

unsigned __wrap_sleep(unsigned seconds)
{
    aula_sleep(1000ul * seconds);
    return 0;
}

int __wrap_usleep(unsigned microseconds)
{
    aula_sleep(microseconds / 1000);
    return 0;
}
#endif

#ifndef _WIN32
WEAK char *strrev(char *text)
{
    for (size_t left = 0, right = strlen(text); left + 1 < right; left++, right--) {
        char first = text[left];
        text[left] = text[right - 1];
        text[right - 1] = first;
    }
    return text;
}

WEAK char *itoa(int number, char *text, int base)
{
    int is_signed = number < 0 && base == 10;
    unsigned rest = is_signed ? -(unsigned)number : (unsigned)number;
    char *end = text;
    do {
        *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
        rest /= base;
    } while (rest > 0);
    strcpy(end, is_signed ? "-" : "");
    return strrev(text);
}

static char *change_each(char *text, int (*change)(int))
{
    for (char *letter = text; *letter; letter++) {
        *letter = change((unsigned char)*letter);
    }
    return text;
}

WEAK char *strupr(char *text)
{
    return change_each(text, toupper);
}

WEAK char *strlwr(char *text)
{
    return change_each(text, tolower);
}

WEAK int stricmp(const char *one, const char *other)
{
    return strcasecmp(one, other);
}
#endif
