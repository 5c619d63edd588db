/* buglab demo */
#include "api/review_json.h"
#include "base/words.h"
#include "cli/cli.h"
#include "cli/demo_text.h"
#include "game/state_rows.h"
#include "wad/archive.h"

#include <stdio.h>

typedef struct {
    const char *iwad, *demo;
    TextList files;
    int32_t complevel, dump_tic; /* the second may be NONE */
    bool traces, times, is_json;
} Request;

static bool print_dump(Playback *playback, int32_t tic, Buffer *out, Error *error) {
    while (!playback->has_ended && !(playback->has_played && playback->game.tic > tic))
        if (!playback_step(playback, error))
            return false;
    if (playback->has_ended)
        return fail(error, "no level is in play from tic %d on; the demo has %d tics", tic, playback->demo.tic_count);
    print_state(out, world_of(&playback->game));
    return true;
}

static bool print_trace(Playback *playback, Buffer *out, Error *error) {
    bool goes_on = true;
    while (!playback->has_ended && flush_if_long(out)) {
        goes_on = playback_step(playback, error);
        print_step(out, playback, true);
    }
    return goes_on;
}

/* The step that loads a level is not timed. */
static bool print_time(Playback *playback, Buffer *out, Error *error) {
    double seconds = 0, before = processor_seconds();
    while (!playback->has_ended) {
        if (!playback_step(playback, error))
            return false;
        double now = processor_seconds();
        seconds += playback->has_played && !playback->game.has_entered ? now - before : 0;
        before = now;
        print_step(out, playback, false);
    }
    flush_output(out);
    printf("seconds %.6f\n", seconds);
    return true;
}

static bool print_bugs(Review *review, bool is_json, Buffer *out, Error *error) {
    review_play(review, INT32_MAX);
    (is_json ? json_review : print_review)(out, review);
    buffer_add_text(out, is_json ? "\n" : "");
    *error = review->fault;
    return !error->message[0];
}

static bool print_results(Review *review, const Request *request, Error *error) {
    Playback *playback = &review->playback;
    Buffer out = {0};
    bool is_played = request->dump_tic != NONE ? print_dump(playback, request->dump_tic, &out, error)
                     : request->times          ? print_time(playback, &out, error)
                     : request->traces         ? print_trace(playback, &out, error)
                                               : print_bugs(review, request->is_json, &out, error);
    flush_output(&out);
    fflush(stdout);
    buffer_free(&out);
    return is_played;
}

/* Warnings and the refusal come last, where a long trace cannot push them out of sight. */
static bool play(const Request *request, NamedFile demo, const NamedFile *files) {
    Review *review = allocate(1, sizeof *review);
    const Playback *playback = &review->playback;
    Error error = {0};
    bool is_open = review_open(review, demo, files, request->files.count + 1, request->complevel, &error);
    bool is_played = is_open && print_results(review, request, &error);
    for (int32_t i = 0; i < playback->warnings.count; i++)
        complain_that("warning: %s", playback->warnings.items[i].message);
    if (!is_played)
        complain(is_open ? request->demo : NULL, &error);
    review_close(review);
    free(review);
    return is_played;
}

/* By the names of the last maps given, or else by what the demo tells. */
static bool needs_episodes(Bytes demo_file, const NamedFile *files, int32_t count) {
    Demo demo;
    demo_read(&demo, demo_file, COMPLEVEL_DOOM_2, &(Warnings){0}, &(Error){0});
    bool is_episodic = demo.was_made_for_doom_1;
    for (int32_t i = 0; i < count; i++) {
        Wad wad;
        if (archive_open(&wad, files[i].bytes, &(Error){0}) && wad.maps.count)
            is_episodic = map_is_episodic(wad.maps.items[0].name);
        wad_free(&wad);
    }
    return is_episodic;
}

static bool read_named(NamedFile *file, const char *path) {
    Buffer content = {0};
    Error error = {0};
    bool is_read = read_file(path, &content, &error);
    *file = (NamedFile){path, {(const uint8_t *)content.data, content.size}};
    return is_read || !complain(path, &error);
}

static bool read_iwad(NamedFile *files, const Request *request, Bytes demo) {
    const char *path =
        request->iwad ? request->iwad : find_freedoom(needs_episodes(demo, files + 1, request->files.count));
    return path ? read_named(files, path) : !complain_that("Freedoom is not installed, so name the game with --iwad");
}

static bool read_and_play(const Request *request) {
    NamedFile demo, *files = allocate((size_t)request->files.count + 1, sizeof *files);
    bool is_read = read_named(&demo, request->demo);
    for (int32_t i = 0; is_read && i < request->files.count; i++)
        is_read = read_named(&files[i + 1], request->files.items[i]);
    bool is_played = is_read && read_iwad(files, request, demo.bytes) && play(request, demo, files);
    for (int32_t i = 0; i <= request->files.count; i++)
        free((void *)files[i].bytes.data);
    free(files);
    free((void *)demo.bytes.data);
    return is_played;
}

static bool read_number(const char *option, const char *text, int32_t low, int32_t high, int32_t *value) {
    Error error = {0};
    return !text || word_to_integer(word_from(text), low, high, value, &error) || !complain(option, &error);
}

static bool read_request(Request *request, int count, char **words) {
    const char *complevel = NULL, *dump = NULL;
    const Option options[] = {
        {.name = "--iwad", .value = &request->iwad},
        {.name = "--file", .values = &request->files},
        {.name = "--complevel", .value = &complevel},
        {.name = "--trace", .flag = &request->traces},
        {.name = "--dump", .value = &dump},
        {.name = "--time", .flag = &request->times},
        {.name = "--json", .flag = &request->is_json},
    };
    count = read_options(count, words, options, COUNT_OF(options));
    if (count != 1)
        return count >= 0 &&
               !complain_that("demo takes one demo, and each WAD or patch after a --file of its own; see --help");
    if (request->is_json + request->traces + !!dump + request->times > 1)
        return !complain_that("give only one of --json, --trace, --dump and --time");
    request->demo = words[0];
    return read_number("--complevel", complevel, COMPLEVEL_DOOM_2, COMPLEVEL_MBF21, &request->complevel) &&
           read_number("--dump", dump, 0, INT32_MAX, &request->dump_tic);
}

static int run(int count, char **words) {
    Request request = {.dump_tic = NONE};
    bool is_played = read_request(&request, count, words) && read_and_play(&request);
    free(request.files.items);
    return is_played ? EXIT_CLEAN : EXIT_BAD_INPUT;
}

const CliCommand demo_command = {
    "demo",
    "list the bugs that happened in a recorded demo",
    "usage: buglab demo [--iwad FILE] [--file WAD|DEH]... [OPTIONS] DEMO\n"
    "\n"
    "Plays a demo (.lmp) of Doom 1.9, Boom 2.02, MBF or MBF21, monsters and all, in step with the real engine,\n"
    "and lists the bugs in it by map and time. What mattered comes first. `-` is standard input.\n"
    "\n"
    "  --iwad FILE        the game that it was recorded in (default: the installed Freedoom)\n"
    "  --file FILE        a WAD or DEHACKED patch that it was recorded with; may be repeated\n"
    "  --complevel 2|3|4  Doom II, The Ultimate Doom or Final Doom (default: the demo's footer, or the game's own);\n"
    "                     a later demo sets its own level: 9, 11 or 21\n"
    "  --json             print every bug, and each repeat, as JSON\n"
    "  --trace            print each level, each exit and a digest of each tic\n"
    "  --dump TIC         print every thing, sector and player after that tic\n"
    "  --time             print only the levels, the exits and the seconds spent inside tics\n"
    "\n"
    "examples:\n"
    "  buglab demo --file mymap.wad run.lmp\n"
    "  buglab demo --iwad doom2.wad --file mymap.wad --file mymap.deh --dump 350 run.lmp\n",
    run,
};
