/* Every partition is a linedef, and every cut is worked out from two linedefs, so errors never add up. Only the
 * vertices given to the renderer are rounded. */
#include "map/build/node_builder.h"

#include "wad/map_limits.h"

#include <string.h>

enum {
    CANDIDATES = 16,   /* partitions tried per node */
    CUT_COST = 8,      /* against one seg of imbalance */
    SLANT_COST = 2,    /* the engine tests an upright or level partition faster, and exactly */
    ON_LINE_RAW = 64,  /* a point this near a partition, about 1/1000 unit, is on it */
    MAX_WORK = 1 << 28 /* tests of a piece against a partition in one build */
};

/* A linedef in whole units, which cannot wrap as its ray can. */
typedef struct {
    int64_t x, y, dx, dy;
} Axis;

typedef struct {
    Point ends[2];
    Seg seg;
} Piece;
typedef LIST(Piece) Pieces;

typedef struct {
    Level *level;
    Pieces stack;  /* the pieces of the node being built are on top, those of waiting nodes below */
    Pieces fronts; /* scratch */
    int32_t last_cut_line;
    int64_t work;
} Builder;

enum { STRADDLES = SIDE_BACK + 1 };

static Axis axis_of(const Level *level, int32_t index) {
    const Line *line = &level->lines.items[index];
    int64_t x = to_units(line->ray.x), y = to_units(line->ray.y);
    return (Axis){x, y, to_units(line->end.x) - x, to_units(line->end.y) - y};
}

/* 1 in front, -1 behind, 0 on it. */
static inline int bearing(const Axis *axis, Point point) {
    int64_t area = axis->dy * (point.x - axis->x * UNIT) - axis->dx * (point.y - axis->y * UNIT);
    int64_t slack = (llabs(axis->dx) + llabs(axis->dy)) * ON_LINE_RAW;
    return (area > slack) - (area < -slack);
}

/* A Side, or STRADDLES. A piece along the partition goes to the side that it faces. */
static inline int side_of_piece(const Axis *axis, const Piece *piece) {
    Point from = piece->ends[0], to = piece->ends[1];
    int first = bearing(axis, from), second = bearing(axis, to);
    if (first + second)
        return first + second < 0;
    if (first)
        return STRADDLES;
    return axis->dx * ((int64_t)to.x - from.x) + axis->dy * ((int64_t)to.y - from.y) < 0;
}

/* INT32_MAX if the line divides nothing, or costs `limit` or more. */
static int32_t cost_of(Builder *builder, int32_t first, int32_t line, int32_t limit) {
    Axis axis = axis_of(builder->level, line);
    int32_t counts[STRADDLES + 1] = {0}, at = first;
    while (at < builder->stack.count && counts[STRADDLES] * CUT_COST < limit)
        counts[side_of_piece(&axis, &builder->stack.items[at++])]++;
    builder->work += at - first;
    if (!counts[STRADDLES] && !(counts[SIDE_FRONT] && counts[SIDE_BACK]))
        return INT32_MAX;
    return counts[STRADDLES] * CUT_COST + abs(counts[SIDE_FRONT] - counts[SIDE_BACK]) +
           (axis.dx && axis.dy ? SLANT_COST : 0);
}

/* The best of an even sample, or of the next sample if none divides anything. NONE if the pieces are convex. */
static int32_t choose_partition(Builder *builder, int32_t first) {
    int32_t stride = (builder->stack.count - first) / CANDIDATES + 1, best = NONE, least = INT32_MAX;
    for (int32_t offset = 0; offset < stride && best == NONE && builder->work < MAX_WORK; offset++) {
        for (int32_t at = first + offset, tried = NONE; at < builder->stack.count; at += stride) {
            int32_t line = builder->stack.items[at].seg.line;
            int32_t cost = line == tried ? INT32_MAX : cost_of(builder, first, line, least);
            tried = line;
            if (cost < least) {
                least = cost;
                best = line;
            }
        }
    }
    return best;
}

/* start + length * above / below in 16.16, in two steps so that nothing passes 64 bits. */
static Fixed part_way(int64_t start, int64_t length, int64_t above, int64_t below) {
    return wrap((start + length * above / below) * UNIT + length * above % below * UNIT / below);
}

static Fixed nearest_unit(Fixed value) {
    return from_units(to_units(add(value, UNIT / 2)));
}

/* Both sides of a line are cut one after the other, and share the vertex. */
static int32_t vertex_for_cut(Builder *builder, int32_t line, Point cut) {
    Level *level = builder->level;
    Point vertex = {nearest_unit(cut.x), nearest_unit(cut.y)}, last = level->vertices.items[level->vertices.count - 1];
    if (line != builder->last_cut_line || vertex.x != last.x || vertex.y != last.y)
        LIST_PUSH(level->vertices, vertex);
    builder->last_cut_line = line;
    return level->vertices.count - 1;
}

/* Sets halves, by Side. */
static void cut_piece(Builder *builder, const Axis *axis, Piece piece, Piece halves[2]) {
    Axis line = axis_of(builder->level, piece.seg.line);
    int64_t above = axis->dx * (axis->y - line.y) - axis->dy * (axis->x - line.x);
    int64_t below = axis->dx * line.dy - axis->dy * line.dx;
    Point cut = {part_way(line.x, line.dx, above, below), part_way(line.y, line.dy, above, below)};
    int32_t vertex = vertex_for_cut(builder, piece.seg.line, cut);
    bool starts_behind = bearing(axis, piece.ends[0]) < 0;
    for (int end = 0; end < 2; end++) {
        Piece *half = &halves[end == starts_behind];
        *half = piece;
        half->ends[end] = cut;
        half->seg.vertices[end] = vertex;
    }
}

/* Leaves the back pieces on the stack with the front ones above them, each in order. Returns where those begin. */
static int32_t divide_pieces(Builder *builder, int32_t first, const Axis *axis) {
    Pieces *stack = &builder->stack, *fronts = &builder->fronts;
    int32_t backs_end = first;
    LIST_RESERVE(*fronts, stack->count - first);
    fronts->count = 0;
    for (int32_t at = first; at < stack->count; at++) {
        Piece halves[2] = {stack->items[at], stack->items[at]};
        int side = side_of_piece(axis, &stack->items[at]);
        if (side == STRADDLES)
            cut_piece(builder, axis, stack->items[at], halves);
        if (side != SIDE_BACK)
            fronts->items[fronts->count++] = halves[SIDE_FRONT];
        if (side != SIDE_FRONT)
            stack->items[backs_end++] = halves[SIDE_BACK];
    }
    LIST_RESERVE(*stack, backs_end + fronts->count);
    stack->count = backs_end + fronts->count;
    memcpy(stack->items + backs_end, fronts->items, (size_t)fronts->count * sizeof(Piece));
    return backs_end;
}

static int32_t pop_subsector(Builder *builder, int32_t first) {
    Level *level = builder->level;
    Seg seg = builder->stack.items[first].seg;
    int32_t sector = level->sides.items[level->lines.items[seg.line].sides[seg.side]].sector;
    LIST_PUSH(level->subsectors, (Subsector){level->segs.count, builder->stack.count - first, sector});
    for (int32_t at = first; at < builder->stack.count; at++)
        LIST_PUSH(level->segs, builder->stack.items[at].seg);
    builder->stack.count = first;
    return ~(level->subsectors.count - 1);
}

/* A node's vector has 16 bits. */
static Ray partition_along(const Axis *axis) {
    int shrink = llabs(axis->dx) > INT16_MAX || llabs(axis->dy) > INT16_MAX ? 2 : 1;
    return (Ray){wrap(axis->x * UNIT), wrap(axis->y * UNIT), wrap(axis->dx / shrink * UNIT),
                 wrap(axis->dy / shrink * UNIT)};
}

/* Turns the pieces from `first` up into a node or ~subsector, and pops them. False past a limit. */
static bool build_child(Builder *builder, int32_t first, int32_t depth, int32_t *child) {
    Level *level = builder->level;
    int32_t line = choose_partition(builder, first);
    if (builder->work >= MAX_WORK || level->segs.count + builder->stack.count > MAX_NODE_RECORDS)
        return false;
    if (line == NONE) {
        *child = pop_subsector(builder, first);
        return true;
    }
    Axis axis = axis_of(level, line);
    Node node = {.partition = partition_along(&axis)};
    if (depth == MAX_NODE_DEPTH ||
        !build_child(builder, divide_pieces(builder, first, &axis), depth + 1, &node.children[SIDE_FRONT]) ||
        !build_child(builder, first, depth + 1, &node.children[SIDE_BACK]))
        return false;
    *child = level->nodes.count;
    LIST_PUSH(level->nodes, node);
    return true;
}

static void push_sides(Pieces *stack, const Line *line, int32_t index) {
    Point ends[2] = {{line->ray.x, line->ray.y}, line->end};
    for (int side = SIDE_FRONT; side <= SIDE_BACK; side++) {
        Seg seg = {{line->vertices[side], line->vertices[!side]}, index, (Side)side};
        if (line->sides[side] != NONE && (line->ray.dx || line->ray.dy))
            LIST_PUSH(*stack, (Piece){{ends[side], ends[!side]}, seg});
    }
}

bool level_build_nodes(Level *level, Error *error) {
    level->segs.count = level->subsectors.count = level->nodes.count = 0;
    free(level->node_grid.children);
    level->node_grid = (NodeGrid){0};

    Builder builder = {.level = level, .last_cut_line = NONE};
    for (int32_t i = 0; i < level->lines.count; i++)
        push_sides(&builder.stack, &level->lines.items[i], i);
    if (!builder.stack.count)
        return fail(error, "no linedef has a length");
    int32_t root;
    bool built = build_child(&builder, 0, 0, &root);
    free(builder.stack.items);
    free(builder.fronts.items);
    return built || fail(error, "its lines are too tangled to build nodes for");
}
