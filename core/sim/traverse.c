#include "sim/traverse.h"

#include "sim/intercept.h"

enum { MAX_VISITS = 64, SHORT_TRACE = 16 * UNIT, TO_BLOCK_UNITS = BLOCK_SHIFT - FRACTION_BITS };

typedef struct {
    Ray ray;
    Quarry quarry;
    bool is_short;
    int32_t blocks[MAX_VISITS], block_count; /* those on the grid, in order; a stalled walk repeats one */
} Trace;

/* One axis of the walk, with the other coordinate, in blocks, at which it next crosses a boundary. */
typedef struct {
    int32_t block, last, step;
    Fixed marker, slope;
} Axis;

Ray nudged_off_grid(const World *world, Ray path) {
    const Fixed within_block = (1 << BLOCK_SHIFT) - 1;
    Fixed east = sub(path.x, world->blockmap->x) & within_block ? 0 : UNIT;
    Fixed north = sub(path.y, world->blockmap->y) & within_block ? 0 : UNIT;
    return (Ray){add(path.x, east), add(path.y, north), sub(path.dx, east), sub(path.dy, north)};
}

static Axis axis_from(Fixed start, Fixed span, Fixed other_start, Fixed other_span) {
    Axis axis = {.block = start >> BLOCK_SHIFT, .last = add(start, span) >> BLOCK_SHIFT};
    Fixed into_block = (start >> TO_BLOCK_UNITS) & (UNIT - 1);
    axis.step = (axis.last > axis.block) - (axis.last < axis.block);
    axis.slope = axis.step ? divide(other_span, magnitude(span)) : 256 * UNIT;
    Fixed to_boundary = axis.step > 0 ? UNIT - into_block : axis.step < 0 ? into_block : UNIT;
    axis.marker = add(other_start >> TO_BLOCK_UNITS, mul(to_boundary, axis.slope));
    return axis;
}

static void walk_blocks(const Blockmap *blockmap, Trace *trace) {
    const Ray *ray = &trace->ray;
    Fixed x = sub(ray->x, blockmap->x), y = sub(ray->y, blockmap->y);
    Axis across = axis_from(x, ray->dx, y, ray->dy), along = axis_from(y, ray->dy, x, ray->dx);
    for (int visit = 0; visit < MAX_VISITS; visit++) {
        int32_t block = block_index(blockmap, across.block, along.block);
        if (block != NONE)
            trace->blocks[trace->block_count++] = block;
        if (across.block == across.last && along.block == along.last)
            return;
        if (to_units(across.marker) == along.block) {
            across.marker = add(across.marker, across.slope);
            across.block += across.step;
        } else if (to_units(along.marker) == across.block) {
            along.marker = add(along.marker, along.slope);
            along.block += along.step;
        }
    }
}

static bool meets_line_zero_only_as_leader(const World *world, const Trace *trace) {
    for (int32_t i = 0; i < trace->block_count; i++) {
        const int32_t *list = &world->blockmap->entries[world->blockmap->starts[trace->blocks[i]]];
        for (const int32_t *entry = list; *entry != NONE; entry++)
            if (*entry == 0 && entry > list)
                return false;
    }
    return true;
}

static void report_intercept(World *world, const Trace *trace, const Ray *edge, Intercept found) {
    int64_t numerator = intercept_numerator(&trace->ray, edge), denominator = intercept_denominator(&trace->ray, edge);
    EMIT(world, INTERCEPT, found.line, found.thing, found.fraction, exact_fraction(&trace->ray, edge), wrap(numerator),
         (int32_t)((numerator - wrap(numerator)) >> 32), wrap(denominator),
         (int32_t)((denominator - wrap(denominator)) >> 32),
         found.line == 0 && meets_line_zero_only_as_leader(world, trace));
}

static void add_intercept(World *world, const Trace *trace, const Ray *edge, int32_t line, int32_t thing) {
    Scratch *scratch = world->scratch;
    Intercept found = {intercept_fraction(world, &trace->ray, edge), scratch->intercepts.count, line, thing};
    if (is_heard(world, EVENT_BIT(EVENT_INTERCEPT)) && trace->quarry != FIND_WALLS_QUIETLY)
        report_intercept(world, trace, edge, found);
    if (found.fraction >= 0 && found.fraction <= UNIT)
        LIST_PUSH(scratch->intercepts, found);
}

/* PIT_AddLineIntercepts. The trace is taken as endless both ways, so this passes a line that is far behind. */
static bool straddles(const Trace *trace, const Line *line) {
    const Ray *ray = &trace->ray;
    if (trace->is_short)
        return side_of_line(&line->ray, ray->x, ray->y) !=
               side_of_line(&line->ray, add(ray->x, ray->dx), add(ray->y, ray->dy));
    return side_of_trace(ray, line->ray.x, line->ray.y) != side_of_trace(ray, line->end.x, line->end.y);
}

/* PIT_AddThingIntercepts: a thing is the diagonal of its box that faces the trace. */
static void collect_targets(World *world, const Trace *trace, int32_t block) {
    const Ray *ray = &trace->ray;
    FOR_EACH_THING_IN (world, block, id) {
        const Thing *thing = thing_of(world, id);
        if (!(thing->flags & THING_SHOOTABLE))
            continue;
        Fixed rise = (ray->dx ^ ray->dy) > 0 ? -thing->radius : thing->radius;
        Ray diagonal = {sub(thing->x, thing->radius), sub(thing->y, rise), add(thing->radius, thing->radius),
                        add(rise, rise)};
        if (side_of_trace(ray, diagonal.x, diagonal.y) !=
            side_of_trace(ray, add(thing->x, thing->radius), add(thing->y, rise)))
            add_intercept(world, trace, &diagonal, NONE, id);
    }
}

void collect_intercepts(World *world, Ray ray, Quarry quarry) {
    Trace trace = {.ray = ray, .quarry = quarry};
    trace.is_short = lesser(ray.dx, ray.dy) >= -SHORT_TRACE && greater(ray.dx, ray.dy) <= SHORT_TRACE;
    walk_blocks(world->blockmap, &trace);
    world->scratch->intercepts.count = 0;
    begin_line_query(world);
    for (int32_t i = 0; i < trace.block_count; i++) {
        int32_t block = trace.blocks[i];
        if (quarry != FIND_WALLS_QUIETLY)
            EMIT(world, TRACE_BLOCK, block % world->blockmap->columns, block / world->blockmap->columns);
        FOR_EACH_LINE_IN (world, block, line)
            if (is_first_visit(world, line) && straddles(&trace, line_of(world, line)))
                add_intercept(world, &trace, &line_of(world, line)->ray, line, NONE);
        if (quarry == FIND_WALLS_AND_TARGETS)
            collect_targets(world, &trace, block);
    }
}

static int64_t rank_of(const Intercept *intercept) {
    return (int64_t)intercept->fraction << 32 | intercept->order;
}

bool next_intercept(World *world, Intercept *nearest) {
    Scratch *scratch = world->scratch;
    Intercept *items = scratch->intercepts.items;
    if (!scratch->intercepts.count)
        return false;
    int32_t best = 0;
    for (int32_t i = 1; i < scratch->intercepts.count; i++)
        if (rank_of(&items[i]) < rank_of(&items[best]))
            best = i;
    *nearest = items[best];
    items[best] = items[--scratch->intercepts.count];
    return true;
}
