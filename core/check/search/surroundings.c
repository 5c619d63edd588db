#include "check/search/surroundings.h"

#include "check/search/triggers.h"

/* In blocks: room for another origin, and for the widest monster beside a thing that is clipped. */
enum { MARGIN = 3 };

static BlockRange grown(const Blockmap *blockmap, BlockRange range) {
    return (BlockRange){greater(range.west - MARGIN, 0), lesser(range.east + MARGIN, blockmap->columns - 1),
                        greater(range.south - MARGIN, 0), lesser(range.north + MARGIN, blockmap->rows - 1)};
}

static BlockRange blocks_around(const Level *level, const IndexList *things) {
    BlockRange range = {INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN};
    for (int32_t i = 0; i < things->count; i++) {
        Point place = map_thing_place(level, things->items[i]);
        int32_t column = block_column(&level->blockmap, place.x), row = block_row(&level->blockmap, place.y);
        range = (BlockRange){lesser(range.west, column), greater(range.east, column), lesser(range.south, row),
                             greater(range.north, row)};
    }
    return range;
}

static bool ranges_meet(BlockRange a, BlockRange b) {
    return a.west <= b.east && b.west <= a.east && a.south <= b.north && b.south <= a.north;
}

static void mark_blocks(MapSearch *search, BlockRange range, bool *is_near) {
    const Blockmap *blockmap = &search->level->blockmap;
    range = grown(blockmap, range);
    for (int32_t row = range.south; row <= range.north && spend(search, 1 + blockmap->columns / 16); row++)
        for (int32_t column = range.west; column <= range.east; column++)
            is_near[block_index(blockmap, column, row)] = true;
}

static void mark_movers_near(MapSearch *search, BlockRange place, bool *is_near) {
    const BlockRange *blockboxes = search->level->blockmap.blockboxes;
    bool *matters = allocate(search->triggers.count + 1, sizeof *matters);
    mark_blocks(search, place, is_near);
    place = grown(&search->level->blockmap, place);
    for (int family = 0; family < COUNT_OF(search->moves); family++) {
        const SectorMove *moves = search->moves[family].items;
        for (int32_t i = 0; i < search->moves[family].count; i++)
            matters[moves[i].trigger] |= ranges_meet(blockboxes[moves[i].sector], place);
        for (int32_t i = 0; i < search->moves[family].count; i++)
            if (matters[moves[i].trigger])
                mark_blocks(search, blockboxes[moves[i].sector], is_near);
    }
    free(matters);
}

/* A monster may come to an exit from anywhere, and the sectors of a sprawling trigger are not listed. */
static bool needs_whole_map(const MapSearch *search, const IndexList *things) {
    for (int32_t i = 0; i < things->count; i++)
        if (search->level->things.items[things->items[i]].type == TELEPORT_EXIT)
            return true;
    for (int32_t i = 0; i < search->triggers.count; i++)
        if (sprawls(search, i, ENGINE_VANILLA) || sprawls(search, i, ENGINE_BOOM))
            return true;
    return !things->count || search->has_bad_exit_line;
}

static bool is_a_boss(const MapSearch *search, int32_t editor_number) {
    for (int32_t i = 0; i < search->definitions->boss_actions.count; i++)
        if (search->defs->types[search->definitions->boss_actions.items[i].type].editor_number == editor_number)
            return true;
    return false;
}

void keep_only_surroundings(MapSearch *search, const Level *before, const IndexList *things) {
    if (needs_whole_map(search, things))
        return;
    const Blockmap *blockmap = &search->level->blockmap;
    bool *is_near = allocate((size_t)blockmap->columns * blockmap->rows + 1, sizeof *is_near);
    mark_movers_near(search, blocks_around(search->level, things), is_near);
    mark_movers_near(search, blocks_around(before, things), is_near);
    for (int32_t i = 0; i < search->level->things.count; i++) {
        Point place = map_thing_place(search->level, i);
        int32_t block = block_index(blockmap, block_column(blockmap, place.x), block_row(blockmap, place.y));
        if (block != NONE && !is_near[block] && !is_a_boss(search, search->level->things.items[i].type))
            search->level->things.items[i].options = search->mbf_level->things.items[i].options = 0;
    }
    free(is_near);
}
