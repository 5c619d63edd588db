/* The last step of both blockmap builders: turning "this line is in that block" into lists. */
#ifndef MAP_BUILD_BLOCK_LISTS_H
#define MAP_BUILD_BLOCK_LISTS_H

#include "map/build/blockmap.h"

typedef struct {
    int32_t block, line;
} Placement;
typedef LIST(Placement) Placements;

/* Fills in a blockmap whose grid is set, from placements in ascending order of line, and frees them. */
void blockmap_set_lists(Blockmap *blockmap, const Level *level, Placements *placements, BlockmapPlan plan);

#endif
