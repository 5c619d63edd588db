/* Our blockmap builder. What it builds is frozen with the scene format. */
#ifndef MAP_BUILD_BLOCKMAP_H
#define MAP_BUILD_BLOCKMAP_H

#include "map/level.h"

/* Zeroed, it gives the usual layout. */
typedef struct {
    int32_t shift_x, shift_y; /* whole units that the origin lies west and south of the least vertex */
    bool no_leading_zero;
    bool descending; /* lists run from the highest line number */
} BlockmapPlan;

/* Lists each line of a finished level in every block that it meets; a block includes its west and south edges.
 * The origin stops at -32768. Whatever the blockmap held is overwritten, not freed. */
void blockmap_build(Blockmap *blockmap, const Level *level, BlockmapPlan plan);
/* Moves those of these lines that a block lists to its front, in this order and after the leading 0. The block is an
 * index, or NONE for all. Only for a blockmap built with that plan. */
void blockmap_put_first(Blockmap *blockmap, BlockmapPlan plan, int32_t block, const int32_t *lines, int32_t count);

/* The plan nearest to a level's own blockmap: its origin, its leading 0 and its direction. Add to the shift and
 * build, to see a loaded map at another origin. */
BlockmapPlan blockmap_plan_of(const Level *level);

/* Sets the blockboxes from the grid and the sectors' bounds. blockmap_build does it. */
void blockmap_set_blockboxes(Blockmap *blockmap, const Level *level);
void blockmap_free(Blockmap *blockmap);

#endif
