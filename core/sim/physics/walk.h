/* The blocks that a trace visits, as P_PathTraverse finds them. */
#ifndef SIM_PHYSICS_WALK_H
#define SIM_PHYSICS_WALK_H

#include "map/level.h"

enum { MAX_VISITS = 64 };

typedef struct {
    int32_t blocks[MAX_VISITS], count; /* those on the grid, in order; a stalled walk repeats one */
    bool arrived;                      /* in the block where the trace ends */
} Walk;

/* A start on a block boundary moves a unit east or north; the end stays. */
static inline Ray nudged_off_grid(const Blockmap *blockmap, Ray path) {
    const Fixed within_block = (1 << BLOCK_SHIFT) - 1;
    Fixed east = sub(path.x, blockmap->x) & within_block ? 0 : UNIT;
    Fixed north = sub(path.y, blockmap->y) & within_block ? 0 : UNIT;
    return (Ray){add(path.x, east), add(path.y, north), sub(path.dx, east), sub(path.dy, north)};
}

/* Adds the blocks after the first. */
void walk_onwards(const Blockmap *blockmap, const Ray *trace, Walk *walk);

static inline void walk_blocks(const Blockmap *blockmap, const Ray *trace, Walk *walk) {
    Fixed x = sub(trace->x, blockmap->x), y = sub(trace->y, blockmap->y);
    walk->blocks[0] = block_index(blockmap, x >> BLOCK_SHIFT, y >> BLOCK_SHIFT);
    walk->count = walk->blocks[0] != NONE;
    walk->arrived = !(((x ^ add(x, trace->dx)) | (y ^ add(y, trace->dy))) >> BLOCK_SHIFT);
    if (!walk->arrived)
        walk_onwards(blockmap, trace, walk);
}

#endif
