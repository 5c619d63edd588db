/* What JavaScript needs beside buglab.h: a way to fill in the options, and a clock to stop by. */
#include "buglab.h"

__attribute__((import_name("keep_going"))) bool keep_going(void *context);

/* A negative shift leaves the scene's own. */
BuglabRun *run_with(const char *scene, size_t size, const char *values, const char *rules, int32_t shift_x,
                    int32_t shift_y, BuglabWad *wad, int32_t max_tics, BuglabError *error) {
    BuglabOptions options = {values, rules, shift_x >= 0, shift_x, shift_y, wad, max_tics, keep_going, NULL};
    return buglab_run(scene, size, &options, error);
}

/* The C library's way of taking the sine of a huge number is 3 kB of download. Ours never pass two and a half pi. */
int __rem_pio2_large(double *x, double *y, int exponent, int count, int precision) { // NOLINT: the library's name
    (void)x, (void)y, (void)exponent, (void)count, (void)precision;
    __builtin_trap();
}
