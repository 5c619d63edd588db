/* P_CreateBlockMap, with its rounding and its slips at block corners (core/sim/README.md, "Loading a map"). The engine
 * treats columns and rows almost alike, so coordinates here are arrays by axis. */
#include "map/build/block_lists.h"
#include "map/finish.h"
#include "map/loader.h"

enum { X, Y };

typedef struct {
    int32_t size[2];    /* columns and rows */
    int32_t *last_line; /* by block: one more than the line last placed there */
    Placements placements;
    int32_t line;
    int32_t start[2], end[2]; /* in whole units from the origin */
} Builder;

/* The engine does not check the column, so one past the grid lands in the next row. */
static void place(Builder *builder, int axis, int32_t along, int32_t across) {
    int32_t block = axis == X ? across * builder->size[X] + along : along * builder->size[X] + across;
    if (along < 0 || across < 0 || block >= builder->size[X] * builder->size[Y] ||
        builder->last_line[block] == builder->line + 1)
        return;
    builder->last_line[block] = builder->line + 1;
    LIST_PUSH(builder->placements, (Placement){block, builder->line});
}

/* Places the line round the point where it meets the near edge of one column (for X) or row (for Y). */
static void place_at_edge(Builder *builder, int axis, int32_t along) {
    const int32_t *start = builder->start, *end = builder->end;
    int other = !axis;
    int32_t edge = along * BLOCK_UNITS, run = end[axis] - start[axis], rise = end[other] - start[other];
    int32_t meets = wrap(start[other] + (int64_t)wrap((int64_t)rise * (edge - start[axis])) / run);
    int32_t across = meets / BLOCK_UNITS;
    if (meets < 0 || across >= builder->size[other])
        return;
    place(builder, axis, along, across);

    bool at_corner = meets % BLOCK_UNITS == 0, falls = (run ^ rise) < 0;
    if (at_corner && falls && lesser(start[other], end[other]) < meets)
        place(builder, axis, along, across - 1);
    if (lesser(start[axis], end[axis]) >= edge)
        return;
    if (!at_corner || falls || (axis == Y && !rise))
        place(builder, axis, along - 1, across);
    else if (run != rise)
        place(builder, axis, along - 1, across - 1);
}

static void place_line(Builder *builder) {
    const int32_t *start = builder->start, *end = builder->end;
    place(builder, X, start[X] / BLOCK_UNITS, start[Y] / BLOCK_UNITS);
    place(builder, X, end[X] / BLOCK_UNITS, end[Y] / BLOCK_UNITS);
    for (int axis = X; axis <= Y; axis++) {
        int32_t first = (lesser(start[axis], end[axis]) + BLOCK_UNITS - 1) / BLOCK_UNITS;
        int32_t last = lesser(greater(start[axis], end[axis]) / BLOCK_UNITS, builder->size[axis] - 1);
        for (int32_t along = first; along <= last && start[axis] != end[axis]; along++)
            place_at_edge(builder, axis, along);
    }
}

void blockmap_build_as_ports(Blockmap *blockmap, const Level *level) {
    Box bounds = EMPTY_BOX;
    for (int32_t i = 0; i < level->vertices.count; i++)
        box_add_as_engine(&bounds, level->vertices.items[i]);
    int32_t x = to_units(bounds.west), y = to_units(bounds.south);
    *blockmap = (Blockmap){.x = bounds.west,
                           .y = bounds.south,
                           .columns = greater(to_units(bounds.east) - x, 0) / BLOCK_UNITS + 1,
                           .rows = greater(to_units(bounds.north) - y, 0) / BLOCK_UNITS + 1};

    Builder builder = {.size = {blockmap->columns, blockmap->rows}};
    builder.last_line = allocate((size_t)blockmap->columns * (size_t)blockmap->rows, sizeof(int32_t));
    for (; builder.line < level->lines.count; builder.line++) {
        const Line *line = &level->lines.items[builder.line];
        builder.start[X] = to_units(line->ray.x) - x;
        builder.start[Y] = to_units(line->ray.y) - y;
        builder.end[X] = to_units(line->end.x) - x;
        builder.end[Y] = to_units(line->end.y) - y;
        place_line(&builder);
    }
    free(builder.last_line);
    blockmap_set_lists(blockmap, level, &builder.placements, (BlockmapPlan){.descending = true});
}
