/* Takes over from the engine's main loop, loads the level and runs the job file.
 *
 * The job's first line is "MODE COMPLEVEL SKILL EPISODE MAP NAME"; every other line is
 * "COMMAND A B C D E F |TEXT". The commands between two resets run in a forked child,
 * so each stretch starts from the level exactly as it was loaded. */
#include "shim.h"
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

Mode mode;
FILE *out;
static double *seconds; /* shared with the children */

void fail(const char *format, ...) {
    va_list values;
    va_start(values, format);
    fputs("shim: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    _exit(3);
}

static double now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec + t.tv_nsec / 1e9;
}

/* Reads up to and including the next "reset" or "end"; returns 0 at the end of the job. */
static int read_stretch(FILE *job, Command **list) {
    int count = 0, capacity = 0;
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, job) > 0) {
        if (count == capacity)
            *list = realloc(*list, (capacity = 2 * capacity + 64) * sizeof **list);
        Command *c = &(*list)[count++];
        int32_t *a = c->arg;
        if (sscanf(line, "%11s %d %d %d %d %d %d", c->name, a, a + 1, a + 2, a + 3, a + 4, a + 5) != 7)
            fail("bad job line: %s", line);
        c->text = strdup(strchr(line, '|') + 1);
        bind_command(c);
        if (!strcmp(c->name, "reset") || !strcmp(c->name, "end"))
            break;
    }
    free(line);
    return count;
}

static void run_stretch(const Command *list, int count) {
    double start = now();
    for (const Command *c = list; c < list + count; c++) {
        if (mode != MODE_TIME && c->text[0] != '\n')
            fprintf(out, "> %s", c->text);
        c->run(c->arg);
        P_MapEnd();
        trace_changes(false);
    }
    *seconds += now() - start;
}

static void run_in_child(const Command *list, int count) {
    fflush(out);
    pid_t child = fork();
    if (child == 0) {
        run_stretch(list, count);
        _exit(fflush(out) != 0);
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0)
        fail("the engine stopped in the commands that begin with: %s", list->text);
}

static void load_level(int complevel, int skill, int episode, int map, const char *name) {
    check_tables(complevel);
    condition_before_load();
    timingdemo = 1; /* only to skip caching the level's graphics */
    G_InitNew(skill - 1, episode, map, 1);
    timingdemo = 0;
    check_level(W_GetNumForName(name));
    things_number_map(W_GetNumForName(name));
    condition_after_load(W_GetNumForName(name));
    trace_start();
    if (mode == MODE_NOTES)
        notes_install();
}

static void run_scripts(FILE *job, const char *map_name) {
    Command *list = NULL;
    bool starting = true;
    for (int count; (count = read_stretch(job, &list)) > 0;) {
        if (starting) {
            fprintf(out, "level %s things %d lines %d sectors %d\n", map_name, map_thing_count, numlines, numsectors);
            *seconds = 0;
        }
        run_in_child(list, count);
        starting = !strcmp(list[count - 1].name, "end");
        if (starting && mode == MODE_TIME)
            fprintf(out, "seconds %.6f\n", *seconds);
        while (count--)
            free(list[count].text);
    }
}

/* The engine first asks for input when its start-up is complete. */
__attribute__((visibility("default"))) int SDL_PollEvent(void *event) {
    (void)event;
    const int caught[] = {SIGSEGV, SIGFPE, SIGILL, SIGABRT, SIGINT, SIGTERM};
    for (size_t i = 0; i < sizeof caught / sizeof *caught; i++)
        signal(caught[i], SIG_DFL);

    FILE *job = fopen("job", "r");
    out = fopen("trace", "w");
    seconds = mmap(NULL, sizeof *seconds, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    char mode_name[8], name[9];
    int complevel, skill, episode, map;
    if (!job || !out || seconds == MAP_FAILED ||
        fscanf(job, "%7s %d %d %d %d %8s ", mode_name, &complevel, &skill, &episode, &map, name) != 6)
        fail("cannot start the job");

    if (!strcmp(mode_name, "types")) {
        check_tables(complevel);
        condition_before_load();
        print_thing_types();
    } else {
        mode = !strcmp(mode_name, "time") ? MODE_TIME : !strcmp(mode_name, "notes") ? MODE_NOTES : MODE_TRACE;
        load_level(complevel, skill, episode, map, name);
        run_scripts(job, name);
    }
    _exit(fclose(out) != 0);
}
