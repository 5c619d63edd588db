#include "map/build/blockmap.h"

#include "map/build/block_lists.h"
#include "map/finish.h"

#include <string.h>

enum { UNITS_TO_BLOCKS = BLOCK_SHIFT - FRACTION_BITS, EMPTY_LIST_SIZE = 2 };

void blockmap_free(Blockmap *blockmap) {
    free(blockmap->starts);
    free(blockmap->entries);
    free(blockmap->blockboxes);
    *blockmap = (Blockmap){0};
}

void blockmap_set_blockboxes(Blockmap *blockmap, const Level *level) {
    blockmap->blockboxes = reallocate(blockmap->blockboxes, (size_t)level->sectors.count, sizeof(BlockRange));
    for (int32_t i = 0; i < level->sectors.count; i++)
        blockmap->blockboxes[i] = blocks_under(blockmap, &level->sectors.items[i].bounds, MAX_RADIUS);
}

/* A counting sort. Empty blocks share the first list, which has two entries so that Boom can skip one. */
void blockmap_set_lists(Blockmap *blockmap, const Level *level, Placements *placements, BlockmapPlan plan) {
    int32_t blocks = blockmap->columns * blockmap->rows, lead = !plan.no_leading_zero, size = EMPTY_LIST_SIZE;
    int32_t *starts = allocate((size_t)blocks, sizeof *starts);
    for (int32_t i = 0; i < placements->count; i++)
        size += starts[placements->items[i].block]++ ? 1 : lead + 2;

    int32_t *entries = allocate((size_t)size, sizeof *entries);
    entries[lead] = entries[1] = NONE;
    for (int32_t block = 0, used = EMPTY_LIST_SIZE; block < blocks; block++) {
        if (!starts[block])
            continue;
        used += lead + starts[block];
        starts[block] = used - lead;
        entries[used++] = NONE;
    }
    /* Each list fills from its end, which leaves its start where it belongs. */
    for (int32_t i = 0; i < placements->count; i++) {
        Placement next = placements->items[plan.descending ? i : placements->count - 1 - i];
        entries[--starts[next.block] + lead] = next.line;
    }
    free(placements->items);
    blockmap->starts = starts;
    blockmap->entries = entries;
    blockmap->entry_count = size;
    blockmap_set_blockboxes(blockmap, level);
}

static void place_in_column(Placements *placements, const Blockmap *grid, int32_t line, int32_t column, int32_t row_a,
                            int32_t row_b) {
    for (int32_t row = lesser(row_a, row_b); row <= greater(row_a, row_b); row++) {
        int32_t block = block_index(grid, column, row);
        if (block != NONE)
            LIST_PUSH(*placements, (Placement){block, line});
    }
}

static Point units_from_origin(const Blockmap *grid, Point point) {
    return (Point){to_units(point.x) - to_units(grid->x), to_units(point.y) - to_units(grid->y)};
}

/* Walks from west to east, finding exactly the row in which the line leaves each column. */
static void place_line(Placements *placements, const Blockmap *grid, const Line *line, int32_t index) {
    Point start = units_from_origin(grid, (Point){line->ray.x, line->ray.y}), end = units_from_origin(grid, line->end);
    Point west = start.x <= end.x ? start : end, east = start.x <= end.x ? end : start;
    int64_t dx = east.x - west.x, dy = east.y - west.y;
    int32_t column = west.x >> UNITS_TO_BLOCKS, row = west.y >> UNITS_TO_BLOCKS;
    for (; column < east.x >> UNITS_TO_BLOCKS; column++) {
        int64_t rise = dy * ((column + 1) * BLOCK_UNITS - west.x), remainder = rise % dx;
        int32_t y = west.y + (int32_t)(rise / dx) - (remainder < 0);
        bool rises_to_whole_unit = dy > 0 && !remainder; /* that point is the next column's */
        place_in_column(placements, grid, index, column, row, (y - rises_to_whole_unit) >> UNITS_TO_BLOCKS);
        row = y >> UNITS_TO_BLOCKS;
    }
    place_in_column(placements, grid, index, column, row, east.y >> UNITS_TO_BLOCKS);
}

void blockmap_build(Blockmap *blockmap, const Level *level, BlockmapPlan plan) {
    Box bounds = level_bounds(level);
    int32_t x = clamp(to_units(bounds.west) - plan.shift_x, INT16_MIN, to_units(bounds.east));
    int32_t y = clamp(to_units(bounds.south) - plan.shift_y, INT16_MIN, to_units(bounds.north));
    *blockmap = (Blockmap){.x = from_units(x),
                           .y = from_units(y),
                           .columns = (to_units(bounds.east) - x) / BLOCK_UNITS + 1,
                           .rows = (to_units(bounds.north) - y) / BLOCK_UNITS + 1};
    Placements placements = {0};
    LIST_RESERVE(placements, level->lines.count);
    for (int32_t i = 0; i < level->lines.count; i++)
        place_line(&placements, blockmap, &level->lines.items[i], i);
    blockmap_set_lists(blockmap, level, &placements, plan);
}

static void put_first(int32_t *list, const int32_t *lines, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        int32_t at = 0;
        while (list[at] != NONE && list[at] != lines[i])
            at++;
        if (list[at] == NONE)
            continue;
        memmove(list + 1, list, (size_t)at * sizeof *list);
        *list++ = lines[i];
    }
}

void blockmap_put_first(Blockmap *blockmap, BlockmapPlan plan, int32_t block, const int32_t *lines, int32_t count) {
    int32_t last = block == NONE ? blockmap->columns * blockmap->rows - 1 : block;
    for (int32_t at = greater(block, 0); at <= last; at++)
        if (blockmap->starts[at])
            put_first(blockmap->entries + blockmap->starts[at] + !plan.no_leading_zero, lines, count);
}

BlockmapPlan blockmap_plan_of(const Level *level) {
    const Blockmap *own = &level->blockmap;
    Box bounds = level_bounds(level);
    BlockmapPlan plan = {.shift_x = to_units(bounds.west) - to_units(own->x),
                         .shift_y = to_units(bounds.south) - to_units(own->y)};
    int32_t falls = 0;
    for (int32_t block = 0; block < own->columns * own->rows; block++) {
        const int32_t *list = own->entries + own->starts[block];
        plan.no_leading_zero |= list[0] != 0;
        if (list[0] != NONE && list[1] != NONE && list[2] != NONE)
            falls += list[1] > list[2] ? 1 : -1;
    }
    plan.descending = falls > 0;
    return plan;
}
