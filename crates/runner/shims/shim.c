/* Linked into a student's program: it shows each prompt at once, lets pauses through, and gives
 * the program the luck that it is meant to have. */

#define _DEFAULT_SOURCE
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <stdio_ext.h>
#include <time.h>
#endif

#define MARK "\001aula:"
#define WEAK __attribute__((weak))

static unsigned long milliseconds_slept;

__attribute__((constructor)) static void show_prompts_at_once(void)
{
    setvbuf(stdout, NULL, _IONBF, 0);
}

void aula_pause(void)
{
    fputs(MARK "pause;", stdout);
}

void aula_sleep(unsigned long milliseconds)
{
    milliseconds_slept += milliseconds;
}

/* Each key arrives as a line. As on Windows, it bypasses what scanf has left unread. */
int aula_key(int is_echoed)
{
    char key = '\r', next;
    fputs(MARK "key;", stdout);
    while (read(0, &next, 1) == 1 && next != '\n') {
        key = next;
    }
    if (is_echoed) {
        putchar(key);
    }
    return key;
}

#ifndef AULA_NO_WRAP
int __real_rand(void);
void __real_srand(unsigned seed);
int __real_fflush(FILE *stream);

int __wrap_system(const char *command)
{
    if (command && (strstr(command, "ause") || strstr(command, "AUSE"))) {
        aula_pause();
    }
    return 0;
}

/* The clock's place is taken by our seed, which gains a second with each answer and each sleep.
 * A program that never calls this keeps its one game. */
void __wrap_srand(unsigned seed)
{
#ifndef AULA_OWN_SEED
    struct stat clock;
    unsigned seconds = milliseconds_slept / 1000;
    seconds += stat(getenv("AULA_CLOCK"), &clock) == 0 ? clock.st_size : 0;
    seed = atol(getenv("AULA_SEED")) + 7919u * seconds;
#endif
    __real_srand(seed);
}

int __wrap_rand(void)
{
    static int draws;
    const char *forced = getenv("AULA_DRAWS");
    return forced && *forced && draws++ < 4 ? atoi(forced) & RAND_MAX : __real_rand();
}

int __wrap_fflush(FILE *stream)
{
#ifdef __linux__
    if (stream == stdin) {
        __fpurge(stdin);
        return 0;
    }
#endif
#ifdef _WIN32
    /* On a console it drops the rest of the line, and on a pipe it need not. */
    if (stream == stdin && stdin->_cnt > 0) {
        stdin->_cnt = 0;
        return 0;
    }
#endif
    return __real_fflush(stream);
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

#ifdef __linux__
int __wrap_nanosleep(const struct timespec *time, struct timespec *left)
{
    (void)left;
    aula_sleep(1000ul * time->tv_sec + time->tv_nsec / 1000000);
    return 0;
}
#endif
#endif

#if !defined(_WIN32) && !defined(AULA_PLAIN)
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
