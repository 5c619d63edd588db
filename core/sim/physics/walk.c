#include "sim/physics/walk.h"

enum { TO_BLOCK_UNITS = BLOCK_SHIFT - FRACTION_BITS };

/* One axis of the walk, with the other coordinate, in blocks, at which it next crosses a boundary. */
typedef struct {
    int32_t block, last, step;
    Fixed marker, slope;
} Axis;

static inline Axis axis_from(Fixed start, Fixed span, Fixed other_start, Fixed other_span) {
    Axis axis = {.block = start >> BLOCK_SHIFT, .last = add(start, span) >> BLOCK_SHIFT};
    Fixed into_block = (start >> TO_BLOCK_UNITS) & (UNIT - 1);
    axis.step = (axis.last > axis.block) - (axis.last < axis.block);
    axis.slope = axis.step ? divide(other_span, magnitude(span)) : 256 * UNIT;
    Fixed to_boundary = axis.step > 0 ? UNIT - into_block : axis.step < 0 ? into_block : UNIT;
    axis.marker = add(other_start >> TO_BLOCK_UNITS, mul(to_boundary, axis.slope));
    return axis;
}

static inline void advance(Axis *axis, bool goes) {
    axis->marker = add(axis->marker, axis->slope & -goes);
    axis->block += axis->step & -goes;
}

static void walk_on(Blockmap blockmap, Axis across, Axis along, Walk *walk) {
    int32_t count = walk->count, visits = 1;
    for (; visits < MAX_VISITS && (across.block ^ across.last) | (along.block ^ along.last); visits++) {
        /* If neither marker is in this block, the walk stays where it is. */
        bool goes_across = to_units(across.marker) == along.block;
        bool goes_along = !goes_across & (to_units(along.marker) == across.block);
        advance(&across, goes_across);
        advance(&along, goes_along);
        int32_t block = block_index(&blockmap, across.block, along.block);
        if (block != NONE)
            walk->blocks[count++] = block;
    }
    walk->count = count;
    walk->arrived = visits < MAX_VISITS;
}

void walk_onwards(const Blockmap *blockmap, const Ray *trace, Walk *walk) {
    Fixed x = sub(trace->x, blockmap->x), y = sub(trace->y, blockmap->y);
    walk_on(*blockmap, axis_from(x, trace->dx, y, trace->dy), axis_from(y, trace->dy, x, trace->dx), walk);
}
