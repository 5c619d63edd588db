/* Files that the caller supplies. */
#include "api/file.h"
#include "api/json.h"
#include "api/run.h"
#include "map/load.h"
#include "map/wad_writer.h"
#include "scene/playable.h"
#include "wad/archive.h"
#include "wad/patches.h"

#include <zlib.h>

typedef struct {
    const WadMap *map;
    LoadAs as;
    SuppliedMap *supplied;
} LoadedMap;

typedef struct {
    BuglabWad handle;
    Wad wad;
    PatchedLaboratory patched;
    LIST(Bytes) patches;
    LIST(LoadedMap) loaded; /* kept, because runs point into them */
} OpenWad;

/* A visitor's file plays as it does in the game, patches and all. */
static bool supply(SuppliedMap *supplied, const OpenWad *open, const WadMap *map, LoadAs as, Error *error) {
    LoadReport report = {0};
    if (!level_load(&supplied->level, &open->wad, map, &(LoadOptions){.lenient = true, .as = as}, &report, error))
        return false;
    bool needs_patched = open->patched.changed;
    for (int32_t i = 0; i < supplied->level.things.count && !needs_patched; i++)
        needs_patched =
            thing_type_numbered(&open->patched.defs, supplied->level.things.items[i].type) >= LABORATORY_TYPES;
    supplied->defs = needs_patched ? &open->patched.defs : NULL;
    supplied->is_replayable = report.oracle_runs[as] && !supplied->defs;
    return true;
}

static const SuppliedMap *load(BuglabWad *handle, const char *name, Rules rules, Error *error) {
    OpenWad *open = (OpenWad *)handle;
    const WadMap *map = wad_find_map(&open->wad, name, error);
    if (!map)
        return NULL;
    LoadAs as = loading_for(rules);
    for (int32_t i = 0; i < open->loaded.count; i++)
        if (open->loaded.items[i].map == map && open->loaded.items[i].as == as)
            return open->loaded.items[i].supplied;

    SuppliedMap *supplied = allocate(1, sizeof *supplied);
    Error reason = {0};
    if (!supply(supplied, open, map, as, &reason)) {
        fail(error, "%s: %s", map->name.text, reason.message);
        free(supplied);
        return NULL;
    }
    LIST_PUSH(open->loaded, (LoadedMap){map, as, supplied});
    return supplied;
}

BuglabWad *buglab_wad_open(const void *bytes, size_t size, BuglabError *error) {
    OpenWad *open = allocate(1, sizeof *open);
    Error reason = {0};
    if (!archive_open(&open->wad, (Bytes){bytes, size}, &reason)) {
        buglab_wad_close(&open->handle);
        return api_refuse(error, &reason);
    }
    /* Engines pass over a patch that they cannot read. */
    laboratory_of_wad(&open->patched, &open->wad, NULL, 0, &(DehackedReport){0}, &reason);
    unsigned long hash = crc32_z(0, bytes, size);
    for (int digit = 0; digit < 8; digit++)
        open->handle.hash[digit] = "0123456789abcdef"[hash >> (28 - 4 * digit) & 15];
    open->handle.load = load;
    return &open->handle;
}

void buglab_wad_patch(BuglabWad *wad, const void *bytes, size_t size) {
    OpenWad *open = (OpenWad *)wad;
    LIST_PUSH(open->patches, (Bytes){bytes, size});
    patched_laboratory_free(&open->patched);
    laboratory_of_wad(&open->patched, &open->wad, open->patches.items, open->patches.count, &(DehackedReport){0},
                      &(Error){0});
}

void buglab_wad_close(BuglabWad *wad) {
    OpenWad *open = (OpenWad *)wad;
    if (!open)
        return;
    for (int32_t i = 0; i < open->loaded.count; i++) {
        level_free(&open->loaded.items[i].supplied->level);
        free(open->loaded.items[i].supplied);
    }
    free(open->loaded.items);
    free(open->patches.items);
    patched_laboratory_free(&open->patched);
    wad_free(&open->wad);
    free(open);
}

char *buglab_wad_describe(const BuglabWad *wad) {
    const OpenWad *open = (const OpenWad *)wad;
    Buffer out = {0};
    json_print(&out, "{hash:%s maps:[", wad->hash);
    for (int32_t i = 0; i < open->wad.maps.count; i++)
        if (!open->wad.maps.items[i].is_replaced)
            json_print(&out, "%s", open->wad.maps.items[i].name.text);
    json_print(&out, "]}");
    return buffer_release(&out);
}

BuglabFile *buglab_export(const BuglabRun *run, BuglabError *error) {
    Buffer out = {0};
    Error reason = {0};
    if (!wad_write(&out, run->scene.level, run->scene.blockmap, &reason)) {
        buffer_free(&out);
        return api_refuse(error, &reason);
    }
    return release_as_file(&out);
}

char *buglab_left_out(const BuglabRun *run) {
    Buffer out = {0};
    if (!is_clip(run))
        scene_list_left_out(&out, &run->scene);
    return buffer_release(&out);
}
