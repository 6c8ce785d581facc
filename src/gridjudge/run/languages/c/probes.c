/* The probes of run/profile.py. profiling.py puts their declarations before this.
 *
 * It is compiled apart from the program, in the program's language, so that the headers here
 * cannot collide with the program's names.
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <sys/time.h>
#endif

enum { MAX_TURNS = 200000000, MAX_PLACES = 10000 };
enum { SAMPLE_MICROSECONDS = 2000, SAMPLES_PER_REPORT = 25 };

static struct { int first, last, open_ended; long turns, entered_at, last_turn_at; } loops[MAX_PLACES];
static struct { int first, last; long depth; } functions[MAX_PLACES];
static volatile long samples[MAX_PLACES], next_report;
static long all_turns, next_depth = 1024;
volatile int gridjudge_line;

static void take_sample(int number) {
    static int taken;
    samples[gridjudge_line] = samples[gridjudge_line] + 1;
    if (++taken % SAMPLES_PER_REPORT == 0) next_report = 0;
}

#ifdef _WIN32
/* Windows has no profiling timer, and its sleeps last 16 ms unless a finer clock is asked for. */
static DWORD WINAPI keep_sampling(void *unused) {
    typedef UINT WINAPI SetPeriod(UINT);
    FARPROC set_period = GetProcAddress(LoadLibraryA("winmm.dll"), "timeBeginPeriod");
    if (set_period) ((SetPeriod *)set_period)(1);
    for (;; take_sample(0)) Sleep(SAMPLE_MICROSECONDS / 1000);
}

__attribute__((constructor)) static void start_sampling(void) {
    CreateThread(0, 1 << 16, keep_sampling, 0, STACK_SIZE_PARAM_IS_A_RESERVATION, 0);
}
#else
__attribute__((constructor)) static void start_sampling(void) {
    static struct sigaction action;
    struct itimerval timer = {{0, SAMPLE_MICROSECONDS}, {0, SAMPLE_MICROSECONDS}};
    action.sa_handler = take_sample;
    action.sa_flags = SA_RESTART;
    sigaction(SIGPROF, &action, NULL);
    setitimer(ITIMER_PROF, &timer, NULL);
}
#endif

static void report(void) {
    /* One write, and no sample of the time that it takes. */
    static char text[MAX_PLACES * 160];
    char *end = text;
    int line = gridjudge_line, i, n;
    gridjudge_line = 0;
    end += sprintf(end, "\ngridjudge-profile {\"clock\":%ld,", all_turns);
    end += sprintf(end, "\"out_of_turns\":%d,\"loops\":[", all_turns >= MAX_TURNS);
    for (i = n = 0; i < MAX_PLACES; i++)
        if (loops[i].first)
            end += sprintf(end, "%s[%d,%d,%d,%ld,%ld,%ld]", n++ ? "," : "", loops[i].first,
                           loops[i].last, loops[i].open_ended, loops[i].turns,
                           loops[i].entered_at, loops[i].last_turn_at);
    end += sprintf(end, "],\"functions\":[");
    for (i = n = 0; i < MAX_PLACES; i++)
        if (functions[i].first)
            end += sprintf(end, "%s[%d,%d,%ld]", n++ ? "," : "", functions[i].first,
                           functions[i].last, functions[i].depth);
    end += sprintf(end, "],\"samples\":[");
    for (i = 1, n = 0; i < MAX_PLACES; i++)
        if (samples[i]) end += sprintf(end, "%s[%d,%d,%ld]", n++ ? "," : "", i, i, samples[i]);
    sprintf(end, "]}\n");
    fputs(text, stderr);
    fflush(stderr);
    if (all_turns >= MAX_TURNS) _Exit(0);
    /* Never 0, which asks for a report: a recursion with no loop would get one for each call. */
    next_report = all_turns < MAX_TURNS / 2 ? 2 * all_turns + 1 : MAX_TURNS;
    gridjudge_line = line;
}

void gridjudge_enter(int loop, int first, int last, int open_ended) {
    loops[loop].first = gridjudge_line = first;
    loops[loop].last = last;
    loops[loop].open_ended = open_ended;
    loops[loop].turns = 0;
    loops[loop].entered_at = all_turns;
}

void gridjudge_turn(int loop) {
    loops[loop].turns++;
    loops[loop].last_turn_at = ++all_turns;
    if (all_turns >= next_report) report();
}

gridjudge_Call gridjudge_call(int function, int first, int last) {
    gridjudge_Call call = {function, gridjudge_line};
    functions[function].first = gridjudge_line = first;
    functions[function].last = last;
    if (++functions[function].depth == next_depth) {
        next_depth *= 2;
        next_report = 0;
    }
    if (!next_report) report();
    return call;
}

void gridjudge_return(gridjudge_Call *call) {
    functions[call->function].depth--;
    gridjudge_line = call->line;
}
