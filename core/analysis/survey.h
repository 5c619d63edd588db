/* What is really there, as against what the engine concluded. Nothing here wraps or stops early. */
#ifndef ANALYSIS_SURVEY_H
#define ANALYSIS_SURVEY_H

#include "sim/world.h"

typedef struct {
    Fixed bottom, top;
} Gap;

/* Between the higher floor and the lower ceiling of a line that has a back. */
Gap gap_at_line(const World *world, const Line *line);

typedef struct {
    Gap gap;
    int32_t floor_line, ceiling_line; /* that set them; NONE where the sector under the centre did */
} Footing;

/* The highest floor and lowest ceiling under a thing's whole box. */
Footing survey_footing(const World *world, const Thing *thing);
bool thing_touches_sector(const World *world, const Thing *thing, int32_t sector);
/* A solid thing that overlaps this one, or NONE. */
int32_t solid_neighbour(const World *world, int32_t id);

/* The lines listed in the blocks under a box. One may come more than once. */
typedef struct {
    const Blockmap *blockmap;
    BlockRange blocks;
    int32_t column, row;
    const int32_t *entry;
} NearLines;

static inline NearLines lines_near(const Blockmap *blockmap, const Box *box) {
    BlockRange blocks = blocks_under(blockmap, box, 0);
    if (blocks.south > blocks.north)
        blocks.east = blocks.west - 1;
    return (NearLines){blockmap, blocks, blocks.west, blocks.south - 1, NULL};
}

/* NONE at the end. */
static inline int32_t next_near_line(NearLines *near) {
    while (!near->entry || *near->entry == NONE) {
        if (++near->row > near->blocks.north) {
            near->row = near->blocks.south;
            near->column++;
        }
        if (near->column > near->blocks.east)
            return NONE;
        const Blockmap *blockmap = near->blockmap;
        near->entry = blockmap->entries + blockmap->starts[block_index(blockmap, near->column, near->row)];
    }
    return *near->entry++;
}

/* Twice the area of the triangle: positive when the point is left of a to b, which is a line's back. */
static inline double turn_towards(Point a, Point b, Point point) {
    return ((double)b.x - a.x) * ((double)point.y - a.y) - ((double)b.y - a.y) * ((double)point.x - a.x);
}

static inline Point line_start(const Line *line) {
    return (Point){line->ray.x, line->ray.y};
}

static inline Box box_of(const Thing *thing) {
    return box_around(thing->x, thing->y, thing->radius);
}

#endif
