/* Prints a demo's trace with every short cut turned off, and on standard error the line types that did something.
 * It takes the options that the comparisons give: game-plain --iwad FILE [--file FILE]... [--complevel N] DEMO */
#include "../c/support/plain_path.h"
#include "base/words.h"
#include "cli/cli.h"

#include <stdio.h>

enum { LINE_TYPES = 142 };

static void note_line(void *context, const World *world, const Event *event) {
    (void)world;
    bool *is_reached = context;
    if (event->kind == EVENT_LINE_TRIGGERED && event->line_triggered.started &&
        event->line_triggered.special < LINE_TYPES)
        is_reached[event->line_triggered.special] = true;
}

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
    static bool is_reached[LINE_TYPES];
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
        goes_on = step_plainly(&playback, (Listener){.hear = note_line, .context = is_reached}, &error);
        print_step(&out, &playback, true);
        flush_output(&out);
    }
    buffer_free(&out);
    for (int type = 0; type < LINE_TYPES; type++)
        if (is_reached[type])
            fprintf(stderr, "line type %d\n", type);
    return goes_on ? EXIT_CLEAN : complain(NULL, &error);
}
