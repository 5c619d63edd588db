#include "loading.h"

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" lacks \"%s\"", text, part);
}

bool try_load(Level *level, const Buffer *file, LoadOptions options, LoadReport *report, Error *error) {
    Wad wad;
    const WadMap *map = wad_open(&wad, buffer_bytes(file), error) ? wad_find_map(&wad, NULL, error) : NULL;
    bool is_loaded = map && level_load(level, &wad, map, &options, report, error);
    wad_free(&wad);
    return is_loaded;
}

void assert_load_refused(const Buffer *file, LoadOptions options, const char *reason) {
    Level level;
    Error error;
    assert_false(try_load(&level, file, options, NULL, &error));
    assert_contains(error.message, reason);
}

static Level load_and_free(Buffer *file, LoadOptions options, LoadReport *report) {
    Level level = {0};
    Error error;
    if (!try_load(&level, file, options, report, &error))
        fail_msg("refused: %s", error.message);
    buffer_free(file);
    return level;
}

Level loaded(LooseLumps *lumps, LoadOptions options, LoadReport *report) {
    Buffer file = lumps_to_wad(lumps);
    return load_and_free(&file, options, report);
}

void assert_unusable(LooseLumps *lumps, const char *reason) {
    Buffer file = lumps_to_wad(lumps);
    assert_load_refused(&file, (LoadOptions){0}, reason);
    assert_load_refused(&file, (LoadOptions){.lenient = true}, reason);
    buffer_free(&file);
}

Level repaired(LooseLumps *lumps, LoadNoteKind kind, const char *reason) {
    Buffer file = lumps_to_wad(lumps);
    assert_load_refused(&file, (LoadOptions){0}, reason);
    LoadReport report = {0};
    Level level = load_and_free(&file, (LoadOptions){.lenient = true}, &report);
    assert_int_equal(report.notes[0].kind, kind);
    assert_contains(report.notes[0].text, reason);
    assert_false(report.oracle_runs[LOAD_AS_VANILLA]);
    return level;
}

#define ASSERT_SAME_LIST(a, b)                                                                                         \
    (assert_int_equal((a).count, (b).count), assert_memory_equal((a).items, (b).items, (a).count * sizeof *(a).items))

void assert_same_tree(const Level *level, const Level *expected) {
    ASSERT_SAME_LIST(level->vertices, expected->vertices);
    ASSERT_SAME_LIST(level->segs, expected->segs);
    ASSERT_SAME_LIST(level->subsectors, expected->subsectors);
    ASSERT_SAME_LIST(level->nodes, expected->nodes);
}

void assert_lists(const Blockmap *blockmap, const char *expected) {
    Buffer text = {0};
    for (int32_t block = 0; block < blockmap->columns * blockmap->rows; block++) {
        const int32_t *list = blockmap->entries + blockmap->starts[block];
        buffer_add_text(&text, block ? "|" : "");
        for (int32_t i = 0; list[i] != NONE; i++)
            buffer_print(&text, "%s%d", i ? " " : "", list[i]);
    }
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}
