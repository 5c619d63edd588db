/* A short cut for bullets: once a wall is found, the blocks behind it need not be searched.
 *
 * The engine searches them all, and wrapping or rounding can bring a distant line in front of the wall. So a block is
 * passed over only if neither can: its lines are short, close to it, and not nearly parallel to the trace. */
#ifndef SIM_PHYSICS_SHADOWS_H
#define SIM_PHYSICS_SHADOWS_H

#include "sim/world.h"

/* Covers a block's lines but the first, which is usually linedef 0 from far away. */
typedef struct {
    Fixed x[2], y[2];  /* the least and the greatest */
    uint64_t headings; /* a bit for each 64th of a half turn that is close to a line's direction; 0 until known */
} BlockSummary;

BlockSummary summarise_block(const World *world, int32_t block);

/* What lies beyond a point of a trace. */
typedef struct {
    Point from;
    int64_t dx, dy, margin;
    uint64_t heading; /* 0 if nothing may be passed over */
} Shadow;

/* For a trace whose walk reached its last block. Set `from` when a wall is found. */
Shadow shadow_of(const Ray *trace);

/* Whether every line of the summary is sure to give a greater fraction than the wall, if it gives any. */
static inline bool shadow_hides(const Shadow *shadow, const BlockSummary *block) {
    int64_t lead = sub(block->x[shadow->dx < 0], shadow->from.x) * shadow->dx +
                   sub(block->y[shadow->dy < 0], shadow->from.y) * shadow->dy;
    return !(block->headings & shadow->heading) & (lead > shadow->margin);
}

#endif
