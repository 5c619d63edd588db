#include "map/locate.h"

enum { SMALLEST_CELL_SHIFT = FRACTION_BITS + 5, MAX_CELLS = 1 << 15, MAX_DESCENT_PER_SPLIT = 64 };

static int32_t root_of(const Level *level) {
    return level->nodes.count ? level->nodes.count - 1 : ~0;
}

int32_t level_subsector_at(const Level *level, Fixed x, Fixed y) {
    const NodeGrid *grid = &level->node_grid;
    uint32_t column = (uint32_t)sub(x, grid->x) >> grid->shift, row = (uint32_t)sub(y, grid->y) >> grid->shift;
    bool on_grid = column < grid->columns && row < grid->rows;
    int32_t child = on_grid ? grid->children[row * grid->columns + column] : root_of(level);
    while (child >= 0) {
        const Node *node = &level->nodes.items[child];
        child = node->children[side_of_partition(&node->partition, x, y)];
    }
    return ~child;
}

/* The side that a point is on by so wide a margin that neither rounding nor wrapping could matter; else NONE. */
static int certain_side(const Ray *partition, int64_t x, int64_t y) {
    int64_t u = x - partition->x, v = y - partition->y;
    if (x != wrap(x) || y != wrap(y) || u != wrap(u) || v != wrap(v) || (partition->dx | partition->dy) % UNIT)
        return NONE;
    if (!partition->dx || !partition->dy)
        return side_of_axis(partition, (Fixed)x, (Fixed)y);
    int64_t cross = v * to_units(partition->dx) - u * to_units(partition->dy);
    return cross > UNIT ? SIDE_BACK : cross < -UNIT ? SIDE_FRONT : NONE;
}

static int32_t descend_with_square(const Level *level, int32_t child, int64_t x, int64_t y, int64_t reach) {
    for (int depth = 0; child >= 0 && depth < MAX_DESCENT_PER_SPLIT; depth++) {
        const Node *node = &level->nodes.items[child];
        int side = certain_side(&node->partition, x, y);
        for (int corner = 1; corner < 4 && side != NONE; corner++)
            if (certain_side(&node->partition, x + (corner & 1) * reach, y + (corner >> 1) * reach) != side)
                side = NONE;
        if (side == NONE)
            break;
        child = node->children[side];
    }
    return child;
}

static void fill_square(Level *level, int32_t child, uint32_t column, uint32_t row, uint32_t cells) {
    NodeGrid *grid = &level->node_grid;
    if (column >= grid->columns || row >= grid->rows)
        return;
    child = descend_with_square(level, child, grid->x + ((int64_t)column << grid->shift),
                                grid->y + ((int64_t)row << grid->shift), ((int64_t)cells << grid->shift) - 1);
    if (cells == 1) {
        grid->children[row * grid->columns + column] = child;
        return;
    }
    for (uint32_t quarter = 0, half = cells / 2; quarter < 4; quarter++)
        fill_square(level, child, column + (quarter & 1) * half, row + (quarter >> 1) * half, half);
}

/* Walls lie on round numbers, and a point on one counts as west or south of it. So cells begin just past them. */
static NodeGrid grid_over(Box box, int shift) {
    Fixed west = box.west & -(1 << shift), south = box.south & -(1 << shift);
    return (NodeGrid){.x = west + 1,
                      .y = south + 1,
                      .shift = shift,
                      .columns = ((uint32_t)sub(box.east, west) >> shift) + 1,
                      .rows = ((uint32_t)sub(box.north, south) >> shift) + 1};
}

void level_index_nodes(Level *level) {
    free(level->node_grid.children);
    level->node_grid = (NodeGrid){0};
    if (!level->nodes.count || !level->lines.count)
        return;
    Box all = level->lines.items[0].bounds;
    for (int32_t i = 1; i < level->lines.count; i++) {
        const Box *box = &level->lines.items[i].bounds;
        all = (Box){lesser(all.west, box->west), greater(all.east, box->east), lesser(all.south, box->south),
                    greater(all.north, box->north)};
    }
    NodeGrid grid = grid_over(all, SMALLEST_CELL_SHIFT);
    while (grid.columns * grid.rows > MAX_CELLS)
        grid = grid_over(all, grid.shift + 1);
    grid.children = allocate((size_t)grid.columns * grid.rows, sizeof *grid.children);
    level->node_grid = grid;
    uint32_t cells = 1;
    while (cells < grid.columns || cells < grid.rows)
        cells *= 2;
    fill_square(level, root_of(level), 0, 0, cells);
}
