/* The map checker for web/src/engine/checker-file.ts. An instance serves one file. Answers are JSON. */
#include "api/check_json.h"
#include "api/json.h"
#include "api/mend_json.h"
#include "wad/archive.h"

#include <string.h>

__attribute__((import_name("on_progress"))) void on_progress(int32_t done);
__attribute__((import_name("on_lump"))) void on_lump(int32_t map, int32_t lump, const uint8_t *data, size_t size);
__attribute__((import_name("on_file"))) void on_file(const char *data, size_t size);

static Bytes file;
static Wad wad;
static CheckOptions options;
static LIST(Bytes) patches;
static LIST(FixChoice) choices;
static LumpChanges changes;

static void pass_on_progress(void *context, int32_t done) {
    (void)context;
    on_progress(done);
}

static char *refusal(const char *reason) {
    Buffer json = {0};
    json_print(&json, "{error:%s}", reason);
    return buffer_release(&json);
}

/* Returns the file's report, with a list of the chosen maps in place of their own. `map` is "" for all, and `target` is
 * an Engine, or negative to work it out. */
char *checker_open(const uint8_t *data, size_t size, const char *map, int32_t target, int32_t skill, bool nightmare) {
    file = (Bytes){data, size};
    options = (CheckOptions){target >= 0, clamp(target, 0, ENGINE_COUNT - 1), clamp(skill, 0, SKILL_COUNT), nightmare,
                             .on_progress = pass_on_progress};
    Error error = {0};
    if (!archive_open(&wad, file, &error) || !wad_find_map(&wad, map[0] ? map : NULL, &error))
        return refusal(error.message);
    Buffer json = {0};
    json_begin_report(&json, NULL, file);
    for (int32_t i = 0; i < wad.maps.count; i++) {
        const WadMap *each = &wad.maps.items[i];
        const Lump *things = wad_map_lump(&wad, each, LUMP_THINGS);
        if (!map[0] || lump_names_equal(each->name, lump_name(map)))
            json_print(&json, "{index:%d name:%s source:%s things:%d}", i, each->name.text, each->source,
                       things ? (int32_t)(things->bytes.size / THING_SIZE) : 0);
    }
    json_end_report(&json, &wad, NULL, NULL);
    return buffer_release(&json);
}

void checker_add_patch(const uint8_t *data, size_t size) {
    LIST_PUSH(patches, (Bytes){data, size});
    options.patches = patches.items, options.patch_count = patches.count;
}

char *checker_check(int32_t map) {
    Buffer json = {0};
    Check *check = check_map(&wad, &wad.maps.items[map], &options);
    json_map_report(&json, check_report(check));
    check_free(check);
    return buffer_release(&json);
}

/* Checks a map again, then cuts out a finding or searches for its other fixes. */
char *checker_revisit(int32_t map, const char *key, bool cuts) {
    Buffer json = {0}, scene = {0};
    Error error = {0};
    Check *check = check_map(&wad, &wad.maps.items[map], &options);
    int32_t finding = check_find(check, key);
    if (finding == NONE) {
        json_print(&json, "{error:%s}", "the file has no such finding");
    } else if (!cuts) {
        check_more_fixes(check, finding);
        json_print(&json, "{fixes:");
        json_fixes(&json, &check_report(check)->findings.items[finding]);
        json_print(&json, "}");
    } else if (check_cut_out(check, finding, &scene, &error)) {
        json_print(&json, "{scene:%s}", scene.data);
    } else {
        json_print(&json, "{reason:%s}", error.message);
    }
    buffer_free(&scene);
    check_free(check);
    return buffer_release(&json);
}

/* For the next checker_mend. `kind` is the name of a kind of fix, or any other word for the usual one. */
void checker_choose(const char *key, const char *kind) {
    FixChoice choice = {key, CHOOSE_AS_USUAL};
    for (int32_t i = 0; i < FIX_KIND_COUNT; i++)
        if (!strcmp(kind, fix_names[i]))
            choice.kind = i;
    LIST_PUSH(choices, choice);
}

/* Each lump that changes goes to on_lump. `dismissed` is the text of an ignore file. */
char *checker_mend(int32_t map, const char *dismissed) {
    Buffer json = {0};
    IgnoreList ignored = {0};
    Error error = {0};
    if (!ignore_list_read(&ignored, text_bytes(dismissed), NULL, &error))
        return refusal(error.message);
    Check *check = check_map(&wad, &wad.maps.items[map], &options);
    Mending mending = mend_map(check, &(MendOptions){false, choices.items, choices.count, &ignored});
    LumpChanges own = {0};
    map_edit_list(&mending.edit, &own);
    for (int32_t i = 0; i < own.count; i++)
        on_lump(map, own.items[i].lump, own.items[i].bytes.data, own.items[i].bytes.size);
    json_mending(&json, &mending);
    choices.count = 0;
    free(own.items);
    free(ignored.items);
    mending_free(&mending);
    check_free(check);
    return buffer_release(&json);
}

/* Takes what on_lump gave, here or in another instance, in order of map. */
void checker_change(int32_t map, int32_t lump, const uint8_t *data, size_t size) {
    LIST_PUSH(changes, (LumpChange){map, lump, {data, size}});
}

/* The file with those changes goes to on_file. */
char *checker_write(void) {
    Buffer out = {0}, json = {0};
    Error error = {0};
    bool is_written = file_rewrite(&out, file, &wad, changes.items, changes.count, &error);
    if (is_written)
        on_file(out.data, out.size);
    changes.count = 0;
    buffer_free(&out);
    json_print(&json, is_written ? "{}" : "{error:%s}", error.message);
    return buffer_release(&json);
}
