/* A finding's demo, for web/src/engine/finding-proof-module.ts. Each instance makes one, so nothing is freed. */
#include "api/demo.h"
#include "api/file.h"
#include "api/json.h"
#include "proof/finding/finding_notes.h"
#include "wad/archive.h"

enum { ALL_DONE = 100 };

static Check *check_again(MapSource *source, const char *map, const char *path, const char *key, CheckOptions options) {
    const Wad *wad = source->wad;
    for (source->map = wad->maps.items; source->map < wad->maps.items + wad->maps.count; source->map++) {
        if (!lump_names_equal(source->map->name, lump_name(map)) || strcmp(source->map->source, path) != 0)
            continue;
        Check *check = check_map(wad, source->map, &options);
        if (check_find(check, key) != NONE)
            return check;
        check_free(check);
    }
    return NULL;
}

/* The files are the IWAD, the one that was checked, and any patches. `target` is an Engine, or negative. */
FindingProof *finding_open(const BuglabNamedFile *files, int32_t count, const char *map, const char *path,
                           const char *key, int32_t target, int32_t skill, bool nightmare, bool is_sample,
                           BuglabError *error) {
    Wad *wad = allocate(1, sizeof *wad);
    NamedFile *patches = allocate((size_t)count, sizeof *patches);
    Bytes *patch_bytes = allocate((size_t)count, sizeof *patch_bytes);
    MapSource source = {
        named_file(&files[1], "the file"), wad, NULL, named_file(files, "the IWAD"), patches, count - 2, is_sample};
    for (int32_t i = 0; i < source.patch_count; i++) {
        patches[i] = named_file(&files[2 + i], "the patch");
        patch_bytes[i] = patches[i].bytes;
    }
    CheckOptions options = {target >= 0,
                            clamp(target, 0, ENGINE_COUNT - 1),
                            clamp(skill, 0, SKILL_COUNT),
                            nightmare,
                            .patches = patch_bytes,
                            .patch_count = source.patch_count};
    Error reason = {0};
    if (!archive_open(wad, source.file.bytes, &reason))
        return api_refuse(error, &reason);
    Check *check = check_again(&source, map, path, key, options);
    FindingProof *proof = allocate(1, sizeof *proof);
    bool is_open = check ? finding_proof_open(proof, check, check_find(check, key), &source, &reason)
                         : fail(&reason, "the file has no such finding");
    return is_open ? proof : api_refuse(error, &reason);
}

/* Returns the progress in hundredths. */
int32_t finding_search(FindingProof *proof) {
    return finding_proof_step(proof) ? lesser(finding_proof_progress(proof), ALL_DONE - 1) : ALL_DONE;
}

char *finding_describe(FindingProof *proof, BuglabError *error) {
    Error reason = {0};
    if (!finding_proof_confirm(proof, &reason))
        return api_refuse(error, &reason);
    Buffer out = {0}, name = {0}, sight = {0}, text = {0}, command = {0};
    print_finding_name(&name, proof);
    print_finding_sight(&sight, proof);
    print_finding_notes(&text, proof, name.data);
    print_finding_command(&command, proof, IN_DSDA_DOOM, name.data, false);
    json_print(&out, "{name:%s sight:%s text:%s command:%s hasMonsters:%b isUnpacked:%b}", name.data, sight.data,
               text.data, command.data, !proof->best.setup.options.no_monsters, proof->port.is_unpacked);
    return buffer_release(&out);
}

BuglabFile *finding_wad(FindingProof *proof) {
    return release_as_file(&proof->best.wad);
}

BuglabFile *finding_demo(FindingProof *proof) {
    return release_as_file(&proof->best.demo);
}
