/* Notices the use of a local variable that was never given a value. See uninitialised.py. */
#include <stdio.h>

#define GRIDJUDGE_UNSET 0xBE
#define GRIDJUDGE_DECLARED(variable) \
    __builtin_memset((void *)&(variable), GRIDJUDGE_UNSET, sizeof(variable))
#define GRIDJUDGE_USED(value, name) \
    gridjudge_used((unsigned char *)&(value), sizeof(value), __FILE__, __LINE__, name)

/* A stray index is left for the program's own access to be caught at. */
__attribute__((no_sanitize_address, unused)) static void
gridjudge_used(unsigned char *bytes, size_t size, const char *file, int line, const char *name) {
    static int reports;
    size_t at;
    for (at = 0; at < size; at++)
        if (bytes[at] != GRIDJUDGE_UNSET) return;
    if (reports++ < 20) fprintf(stderr, "\n%s:%d: uninitialised use of '%s'\n", file, line, name);
    /* The run goes on as it does with the best of luck. */
    for (at = 0; at < size; at++) bytes[at] = 0;
}
