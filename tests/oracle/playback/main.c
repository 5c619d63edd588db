/* Watches the engine play a demo. It changes nothing in the game. */
#include "playback.h"
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

FILE *out;
static bool tracing, listing;
static int dump_tic = -1;
static double seconds;

void fail(const char *format, ...) {
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    _exit(3);
}

static double now(void) {
    struct timespec t;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
    return t.tv_sec + t.tv_nsec / 1e9;
}

static void watched_tic(void) {
    int before = leveltime;
    static bool announced;
    if (listing) {
        print_tables();
        _exit(fclose(out) != 0);
    }
    if (before == 0 && !announced && dump_tic < 0)
        fprintf(out, "level %s\n", MAPNAME(gameepisode, gamemap));
    double start = now();
    P_Ticker();
    seconds += now() - start;
    announced = leveltime == 0;
    if (leveltime == before) /* paused */
        return;
    if (tracing)
        print_digests();
    if (dump_tic >= 0 && gametic >= dump_tic) {
        print_state();
        _exit(fclose(out) != 0);
    }
}

static void watched_exit(void) {
    if (dump_tic < 0)
        fprintf(out, "exit %s time %d kills %d items %d secrets %d\n", MAPNAME(gameepisode, gamemap), leveltime,
                players[0].kills, players[0].items, players[0].secrets);
    G_DoCompleted();
}

static void print_seconds(void) {
    fprintf(out, "seconds %.6f\n", seconds);
}

/* PLAYBACK is "trace", "bugs", "all-bugs", "time", "tables" or the number of a tic to print in full. */
__attribute__((constructor)) static void install(void) {
    const char *wanted = getenv("PLAYBACK");
    out = fopen("trace", "w");
    if (!wanted || !out)
        fail("cannot start the playback");
    tracing = !strcmp(wanted, "trace");
    listing = !strcmp(wanted, "tables");
    if (!strcmp(wanted, "bugs") || !strcmp(wanted, "all-bugs"))
        watch_for_bugs(!strcmp(wanted, "all-bugs"));
    else if (!strcmp(wanted, "time"))
        atexit(print_seconds);
    else if (!tracing && !listing)
        dump_tic = atoi(wanted);
    redirect_calls(P_Ticker, watched_tic);
    redirect_calls(G_DoCompleted, watched_exit);
}
