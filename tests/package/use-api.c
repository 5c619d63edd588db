/* Prints the trace of the scene on standard input, through the installed library. */
#include <buglab.h>
#include <stdio.h>
#include <stdlib.h>

/* The core has a function of this name too. */
int fail(const char *message) {
    fprintf(stderr, "%s\n", message);
    return 1;
}

int main(void) {
    static char scene[1 << 16];
    BuglabError error = {0};
    BuglabRun *run = buglab_run(scene, fread(scene, 1, sizeof scene, stdin), NULL, &error);
    if (!run)
        return fail(error.message);
    char *trace = buglab_trace(run);
    fputs(trace, stdout);
    free(trace);
    buglab_run_close(run);
    return 0;
}
