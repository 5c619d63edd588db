/* Prints a demo's trace with every short cut turned off, and on standard error what the game reached.
 * It takes the options that the comparisons give: game-plain --iwad FILE [--file FILE]... [--complevel N] DEMO */
#include "../c/support/plain_path.h"
#include "base/words.h"
#include "cli/cli.h"
#include "reached.h"

static NamedFile read_named(const char *path) {
    Buffer content = {0};
    Error error = {0};
    if (!read_file(path, &content, &error))
        exit(complain(path, &error));
    return (NamedFile){path, buffer_bytes(&content)};
}

int main(int count, char **words) {
    static TextList paths;
    static LIST(NamedFile) files;
    static Playback playback;
    const char *complevel = "0";
    const Option options[] = {{.name = "--iwad", .values = &paths},
                              {.name = "--file", .values = &paths},
                              {.name = "--complevel", .value = &complevel}};
    if (read_options(count - 1, words + 1, options, COUNT_OF(options)) != 1 || !paths.count)
        return complain_that("give an IWAD and a demo");
    for (int32_t i = 0; i < paths.count; i++)
        LIST_PUSH(files, read_named(paths.items[i]));
    Buffer out = {0};
    Error error = {0};
    bool goes_on = playback_open(&playback, read_named(words[1]), files.items, files.count, *complevel - '0', &error);
    while (goes_on && !playback.has_ended) {
        goes_on = step_plainly(&playback, watch_next_step(&playback), &error);
        print_step(&out, &playback, true);
        flush_output(&out);
    }
    buffer_free(&out);
    print_reached(&playback);
    return goes_on ? EXIT_CLEAN : complain(NULL, &error);
}
