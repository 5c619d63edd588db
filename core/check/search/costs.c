#include "check/search/costs.h"

/* By entry: how many lines follow, itself included. Lists may overlap, so they are not measured one by one. */
static int32_t *measure_lists(MapSearch *search) {
    const Blockmap *blockmap = &search->level->blockmap;
    int32_t *lengths = allocate(blockmap->entry_count + 1, sizeof *lengths);
    for (int32_t i = blockmap->entry_count - 1; i >= 0; i--)
        lengths[i] = blockmap->entries[i] == NONE ? 0 : lengths[i + 1] + 1;
    for (int32_t block = 0; block < blockmap->columns * blockmap->rows; block++)
        search->longest_list = greater(search->longest_list, lengths[blockmap->starts[block]]);
    return lengths;
}

/* Each thing pays for the blocks under it, and for the things and lines that share its own. */
void price_blocks(MapSearch *search) {
    const Level *level = search->level;
    const Blockmap *blockmap = &level->blockmap;
    int32_t stride = blockmap->columns + 1;
    int32_t *lengths = measure_lists(search);
    int32_t *crowds = allocate((size_t)blockmap->columns * blockmap->rows + 1, sizeof *crowds);
    int64_t *costs = search->costs = allocate((size_t)stride * (blockmap->rows + 1), sizeof *costs);
    RecentTypes recent = {0};
    for (int32_t i = 0; i < level->things.count; i++) {
        Point place = map_thing_place(level, i);
        int32_t column = block_column(blockmap, place.x), row = block_row(blockmap, place.y);
        int32_t block = block_index(blockmap, column, row);
        int32_t type = recall_type_numbered(search->defs, &recent, level->things.items[i].type);
        if (block == NONE || type == NONE)
            continue;
        int64_t span = 1 + (magnitude(search->defs->types[type].radius) >> (BLOCK_SHIFT - 1));
        int64_t neighbours = crowds[block]++ + lengths[blockmap->starts[block]] / LINE_DISCOUNT;
        costs[(row + 1) * stride + column + 1] += span * span * (1 + neighbours);
    }
    for (int32_t row = 1; row <= blockmap->rows; row++) {
        for (int32_t at = row * stride + 1; at < (row + 1) * stride; at++)
            costs[at] += costs[at - 1] + costs[at - stride] - costs[at - stride - 1];
    }
    free(crowds);
    free(lengths);
}

int64_t cost_of_blocks(const MapSearch *search, BlockRange range) {
    const Blockmap *blockmap = &search->level->blockmap;
    int32_t west = greater(range.west, 0), east = lesser(range.east + 1, blockmap->columns);
    int32_t south = greater(range.south, 0), north = lesser(range.north + 1, blockmap->rows);
    if (west >= east || south >= north)
        return 1;
    const int64_t *low = &search->costs[south * (blockmap->columns + 1)];
    const int64_t *high = &search->costs[north * (blockmap->columns + 1)];
    return high[east] - high[west] - low[east] + low[west] + (int64_t)(east - west) * (north - south) / 4;
}
