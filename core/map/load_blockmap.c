/* Takes the BLOCKMAP lump as it is wherever the engine would, and otherwise builds one. */
#include "map/build/blockmap.h"
#include "map/loader.h"
#include "wad/little_endian.h"
#include "wad/map_limits.h"

typedef struct {
    const uint8_t *data;
    int32_t words;
    int64_t blocks;
} Stored;

static int32_t word_at(const Stored *stored, int64_t index) {
    return read_u16(stored->data + 2 * index);
}

/* Sets faults[skipped]: a list that, read from that many entries after its start, never ends or names a missing
 * line; else NONE. */
static void find_bad_lists(const Stored *stored, int32_t line_count, int32_t faults[2]) {
    bool *ends_well = allocate((size_t)stored->words + 1, sizeof *ends_well);
    for (int32_t at = stored->words - 1; at >= BLOCKMAP_HEADER_WORDS; at--)
        ends_well[at] = word_at(stored, at) == NO_INDEX || (word_at(stored, at) < line_count && ends_well[at + 1]);
    faults[0] = faults[1] = NONE;
    for (int32_t block = 0; block < stored->blocks; block++) {
        int32_t start = word_at(stored, BLOCKMAP_HEADER_WORDS + block);
        bool is_inside = start >= BLOCKMAP_HEADER_WORDS && start < stored->words;
        for (int skipped = 0; skipped < 2; skipped++)
            if (faults[skipped] == NONE && !(is_inside && ends_well[start + skipped]))
                faults[skipped] = start;
    }
    free(ends_well);
}

/* Words that name no line become ends, and one more end follows, so that either way of reading is safe. */
static void take_stored(Level *level, const Stored *stored) {
    Blockmap *blockmap = &level->blockmap;
    int32_t first = stored->words;
    for (int32_t block = 0; block < stored->blocks; block++)
        first = lesser(first, word_at(stored, BLOCKMAP_HEADER_WORDS + block));
    *blockmap = (Blockmap){.x = read_units(stored->data),
                           .y = read_units(stored->data + 2),
                           .columns = word_at(stored, 2),
                           .rows = word_at(stored, 3),
                           .starts = allocate((size_t)stored->blocks, sizeof(int32_t)),
                           .entry_count = stored->words - first + 1};
    for (int32_t block = 0; block < stored->blocks; block++)
        blockmap->starts[block] = word_at(stored, BLOCKMAP_HEADER_WORDS + block) - first;
    blockmap->entries = allocate((size_t)blockmap->entry_count, sizeof(int32_t));
    for (int32_t at = first; at <= stored->words; at++) {
        int32_t word = at < stored->words ? word_at(stored, at) : NO_INDEX;
        blockmap->entries[at - first] = word < level->lines.count ? word : NONE;
    }
    blockmap_set_blockboxes(blockmap, level);
}

/* Bounds the memory of a build before it starts. */
static bool check_build_size(const Loader *loader) {
    int64_t entries = 0;
    for (int32_t i = 0; i < loader->level->lines.count; i++) {
        Box box = loader->level->lines.items[i].bounds;
        entries += (((int64_t)box.east - box.west + box.north - box.south) >> BLOCK_SHIFT) + 1;
    }
    return entries <= MAX_BLOCKMAP_ENTRIES ||
           fail(loader->error, "its lines are so many and so long that a blockmap would pass %d entries",
                MAX_BLOCKMAP_ENTRIES);
}

static bool build_ours(Loader *loader, const char *fault) {
    if (!loader_tolerates(loader, NOTE_BLOCKMAP_BUILT, "one was built, and a released build's may lie elsewhere", "%s",
                          fault))
        return false;
    blockmap_build(&loader->level->blockmap, loader->level, (BlockmapPlan){0});
    return true;
}

/* MBF21 skips it only where it is a 0, which cannot be at fault. */
static bool always_skips_first_entry(LoadAs as) {
    return as == LOAD_AS_BOOM || as == LOAD_AS_MBF;
}

static bool use_stored(Loader *loader, const Stored *stored) {
    if (BLOCKMAP_HEADER_WORDS + stored->blocks > stored->words)
        return build_ours(loader, "its BLOCKMAP is too short for its grid");
    int32_t faults[2];
    find_bad_lists(stored, loader->level->lines.count, faults);
    int32_t fault = faults[always_skips_first_entry(loader->options.as)];
    if (fault != NONE && !(loader->options.lenient && faults[0] == NONE)) {
        Error why;
        fail(&why, "its BLOCKMAP has a list at word %d that, read as %s does, names a missing linedef or never ends",
             fault, always_skips_first_entry(loader->options.as) ? "Boom" : "vanilla");
        return build_ours(loader, why.message);
    }
    for (LoadAs as = LOAD_AS_VANILLA; as < LOAD_AS_COUNT; as++)
        loader->report->oracle_runs[as] &= faults[always_skips_first_entry(as)] == NONE;
    take_stored(loader->level, stored);
    if (blockmap_plan_of(loader->level).no_leading_zero)
        loader_note(loader, NOTE_NO_LEADING_ZERO,
                    "its block lists do not begin with 0, so Boom and MBF lose the first line of each");
    return true;
}

bool load_blockmap(Loader *loader) {
    if (!check_build_size(loader))
        return false;
    if (!loader->lumps[LUMP_BLOCKMAP])
        return build_ours(loader, "it has no blockmap");
    Bytes lump = loader_bytes(loader, LUMP_BLOCKMAP);
    Stored stored = {.data = lump.data, .words = (int32_t)(lump.size / 2)};
    if (stored.words < BLOCKMAP_HEADER_WORDS || stored.words >= BLOCKMAP_WORD_LIMIT) {
        loader_note(loader, NOTE_BLOCKMAP_PORTS, "its BLOCKMAP is %s; one was built as dsda-doom builds it",
                    stored.words < BLOCKMAP_HEADER_WORDS ? "empty" : "too large for 16-bit offsets");
        blockmap_build_as_ports(&loader->level->blockmap, loader->level);
        loader->level->blockmap.is_engines_own = true;
        return true;
    }
    stored.blocks = (int64_t)word_at(&stored, 2) * word_at(&stored, 3);
    return use_stored(loader, &stored);
}
