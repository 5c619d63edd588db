/* Prints the least CPU time, in milliseconds, that buglab_run takes: time-run MAX_TICS REPEATS [WAD] <SCENE */
#include "buglab.h"
#include "cli/cli.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int count, char **words) {
    Buffer scene = {0}, file = {0};
    Error error = {.message = "usage: time-run MAX_TICS REPEATS [WAD] <SCENE"};
    if (count < 3 || !read_file("-", &scene, &error) || (count > 3 && !read_file(words[3], &file, &error))) {
        fprintf(stderr, "time-run: %s\n", error.message);
        return 2;
    }
    BuglabOptions options = {.max_tics = (int32_t)strtol(words[1], NULL, 10)};
    options.wad = count > 3 ? buglab_wad_open(file.data, file.size, NULL) : NULL;
    double best = 1e9;
    for (long left = strtol(words[2], NULL, 10); left > 0; left--) {
        BuglabError refusal;
        clock_t start = clock();
        BuglabRun *run = buglab_run(scene.data, scene.size, &options, &refusal);
        if (!run) {
            fprintf(stderr, "time-run: %s\n", refusal.message);
            return 2;
        }
        buglab_run_close(run);
        double spent = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
        best = spent < best ? spent : best;
    }
    printf("%f\n", best);
    return 0;
}
