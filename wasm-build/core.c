/* What JavaScript needs beside buglab.h: a way to fill in the options, and a clock to stop by. */
#include "buglab.h"

__attribute__((import_name("keep_going"))) bool keep_going(void *context);

/* A negative shift leaves the scene's own. */
BuglabRun *run_with(const char *scene, size_t size, const char *values, const char *rules, int32_t shift_x,
                    int32_t shift_y, BuglabWad *wad, int32_t max_tics, BuglabError *error) {
    BuglabOptions options = {values, rules, shift_x >= 0, shift_x, shift_y, wad, max_tics, keep_going, NULL};
    return buglab_run(scene, size, &options, error);
}
