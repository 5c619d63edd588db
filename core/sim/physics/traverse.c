#include "sim/physics/traverse.h"

#include "sim/physics/intercept.h"
#include "sim/physics/walk.h"

enum { CROWD = 64 };

typedef struct {
    Ray ray;
    Walk walk;
    Fixed reach; /* the fraction of the nearest wall so far */
    Shadow shadow;
    int32_t count; /* of the intercepts that the engine would have listed; NONE if that does not matter */
} Trace;

static bool is_counted(const World *world, const Trace *trace) {
    return is_whole_game(world) && trace->count != NONE;
}

static bool meets_line_zero_only_as_leader(const World *world, const Walk *walk) {
    for (int32_t i = 0; i < walk->count; i++) {
        const int32_t *list = &world->blockmap->entries[world->blockmap->starts[walk->blocks[i]]];
        for (const int32_t *entry = list; *entry != NONE; entry++)
            if (*entry == 0 && entry > list)
                return false;
    }
    return true;
}

/* A crowded trace reports every intercept, which gives a listener that counts work the chance to give up. */
static inline bool is_worth_reporting(const World *world, const Ray *ray, const Ray *edge) {
    int64_t numerator = intercept_numerator(ray, edge), denominator = intercept_denominator(ray, edge);
    return numerator != wrap(numerator) || denominator != wrap(denominator) ||
           world->scratch->intercepts.count > CROWD || hears_routine(world, EVENT_INTERCEPT);
}

static Product product_of(int64_t value) {
    return (Product){wrap(value), (int32_t)((value - wrap(value)) >> 32)};
}

static Fixed saturated(int64_t value) {
    return value == wrap(value) ? (Fixed)value : value < 0 ? INT32_MIN : INT32_MAX;
}

static void report_intercept(World *world, const Trace *trace, const Ray *edge, int32_t line, int32_t thing) {
    const Ray *ray = &trace->ray;
    int64_t numerator = intercept_numerator(ray, edge), denominator = intercept_denominator(ray, edge);
    EMIT(world, INTERCEPT, line, thing, intercept_fraction(world, ray, edge), saturated(exact_fraction(ray, edge)),
         product_of(numerator), product_of(denominator),
         line == 0 && meets_line_zero_only_as_leader(world, &trace->walk));
}

static inline void add_intercept(World *world, Trace *trace, const Ray *edge, int32_t line, int32_t thing) {
    if (is_heard(world, EVENT_BIT(EVENT_INTERCEPT)) && is_worth_reporting(world, &trace->ray, edge))
        report_intercept(world, trace, edge, line, thing);
    Fixed fraction = intercept_fraction(world, &trace->ray, edge);
    if (is_counted(world, trace) && fraction >= 0 && trace->count++ > INTERCEPTS_LIMIT)
        world->hooks->overrun_intercepts(world, trace->count - 1, fraction, line != NONE);
    if ((uint32_t)fraction > (uint32_t)trace->reach ||
        (line == NONE && !(thing_of(world, thing)->flags & THING_SHOOTABLE)))
        return;
    Scratch *scratch = world->scratch;
    Intercept found = {fraction, scratch->intercepts.count, line, thing};
    LIST_PUSH(scratch->intercepts, found);
    if (line != NONE && line_of(world, line)->back == NONE &&
        !has_later_flag(world, line_of(world, line), LINE_PASSES_USE)) {
        trace->reach = fraction;
        trace->shadow.from =
            (Point){add(trace->ray.x, mul(trace->ray.dx, fraction)), add(trace->ray.y, mul(trace->ray.dy, fraction))};
    }
}

static bool is_behind_wall(World *world, const Trace *trace, int32_t block) {
    if (IS_SMALL_BUILD || trace->reach == UNIT || !trace->shadow.heading)
        return false;
    Scratch *scratch = world->scratch;
    if (!scratch->block_summaries)
        scratch->block_summaries = allocate((size_t)world->block_things.count, sizeof *scratch->block_summaries);
    if (!scratch->block_summaries[block].headings)
        scratch->block_summaries[block] = summarise_block(world, block);
    return shadow_hides(&trace->shadow, &scratch->block_summaries[block]);
}

static void collect_lines(World *world, Trace *trace, int32_t block) {
    const Ray ray = trace->ray;
    bool is_short = is_short_trace(&ray);
    const int32_t *entry = lines_in_block(world, block);
    if (*entry == NONE)
        return;
    bool stops_after_first = is_behind_wall(world, trace, block);
    do {
        const Line *line = line_of(world, *entry);
        if (is_first_visit(world, *entry) && trace_straddles(&ray, is_short, line))
            add_intercept(world, trace, &line->ray, *entry, NONE);
    } while (!stops_after_first && *++entry != NONE);
}

/* PIT_AddThingIntercepts: a thing is the diagonal of its box that faces the trace. */
static void collect_things(World *world, Trace *trace, int32_t block) {
    const Ray *ray = &trace->ray;
    FOR_EACH_THING_IN (world, block, id) {
        const Thing *thing = thing_of(world, id);
        if (!(thing->flags & THING_SHOOTABLE) && !is_counted(world, trace))
            continue;
        Fixed rise = (ray->dx ^ ray->dy) > 0 ? sub(0, thing->radius) : thing->radius;
        Ray diagonal = {sub(thing->x, thing->radius), sub(thing->y, rise), add(thing->radius, thing->radius),
                        add(rise, rise)};
        if (side_of_trace(ray, diagonal.x, diagonal.y) !=
            side_of_trace(ray, add(thing->x, thing->radius), add(thing->y, rise)))
            add_intercept(world, trace, &diagonal, NONE, id);
    }
}

/* An overrun may change the grid in the middle of a walk. NONE if the block is no longer on it. */
static int32_t block_now(const World *world, const Trace *trace, int32_t block, int32_t columns) {
    return is_counted(world, trace) && trace->count > INTERCEPTS_LIMIT
               ? block_index(world->blockmap, block % columns, block / columns)
               : block;
}

void collect_intercepts(World *world, const Ray *ray, bool includes_things) {
    Trace trace;
    trace.ray = *ray;
    trace.reach = UNIT;
    trace.count = has_game_rule(world, GAME_INTERCEPTS_OVERRUN) ? 0 : NONE;
    walk_blocks(world->blockmap, ray, &trace.walk);
    bool may_skip =
        !IS_SMALL_BUILD && trace.walk.arrived && !hears_routine(world, EVENT_INTERCEPT) && !is_counted(world, &trace);
    trace.shadow = may_skip ? shadow_of(ray) : (Shadow){0};
    world->scratch->intercepts.count = 0;
    begin_line_query(world);
    for (int32_t i = 0, columns = world->blockmap->columns; i < trace.walk.count; i++) {
        int32_t block = trace.walk.blocks[i];
        EMIT(world, TRACE_BLOCK, block % columns, block / columns);
        if (block_now(world, &trace, block, columns) != NONE)
            collect_lines(world, &trace, block_now(world, &trace, block, columns));
        if (includes_things && block_now(world, &trace, block, columns) != NONE)
            collect_things(world, &trace, block_now(world, &trace, block, columns));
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
    int64_t best_rank = rank_of(&items[0]);
    for (int32_t i = 1; i < scratch->intercepts.count; i++) {
        int64_t rank = rank_of(&items[i]);
        best = rank < best_rank ? i : best;
        best_rank = rank < best_rank ? rank : best_rank;
    }
    *nearest = items[best];
    items[best] = items[--scratch->intercepts.count];
    return true;
}
