#include "map/build/blockmap.h"
#include "map/finish.h"

void level_free(Level *level) {
    free(level->vertices.items);
    free(level->lines.items);
    free(level->sides.items);
    free(level->sectors.items);
    free(level->things.items);
    free(level->segs.items);
    free(level->subsectors.items);
    free(level->nodes.items);
    free(level->sector_lines.items);
    free(level->node_grid.children);
    blockmap_free(&level->blockmap);
    *level = (Level){0};
}

#define UNSHARE(items, count) ((items) = (items) ? duplicate(items, (size_t)(count), sizeof *(items)) : NULL)
#define UNSHARE_LIST(list) (UNSHARE((list).items, (list).count), (list).capacity = (list).count)

void level_copy(Level *copy, const Level *level) {
    *copy = *level;
    UNSHARE_LIST(copy->vertices);
    UNSHARE_LIST(copy->lines);
    UNSHARE_LIST(copy->sides);
    UNSHARE_LIST(copy->sectors);
    UNSHARE_LIST(copy->things);
    UNSHARE_LIST(copy->segs);
    UNSHARE_LIST(copy->subsectors);
    UNSHARE_LIST(copy->nodes);
    UNSHARE_LIST(copy->sector_lines);
    UNSHARE(copy->node_grid.children, level->node_grid.columns * level->node_grid.rows);
    UNSHARE(copy->blockmap.starts, level->blockmap.columns * level->blockmap.rows);
    UNSHARE(copy->blockmap.entries, level->blockmap.entry_count);
    UNSHARE(copy->blockmap.blockboxes, level->sectors.count);
}
