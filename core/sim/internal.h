/* What the parts of the simulation share: editing the world, reporting events and scanning the blockmap. */
#ifndef SIM_INTERNAL_H
#define SIM_INTERNAL_H

#include "sim/physics/shadows.h"
#include "sim/random.h"
#include "sim/thinkers.h"

enum { MAX_STEP = 24 * UNIT, FLOAT_SPEED = 4 * UNIT, TOP_GEAR = 22 };

typedef struct {
    Fixed fraction;
    int32_t order;
    int32_t line, thing; /* one is NONE */
} Intercept;

typedef struct {
    int32_t index;
    uint32_t serial;
} PendingTouch;

/* Working space, which never affects a result. */
typedef struct Scratch {
    uint32_t visit, *line_visits;
    IndexList crossed_lines, special_lines; /* of the last box scanned */
    IndexList touched_sectors;
    LIST(PendingTouch) touches_to_clip;
    LIST(Intercept) intercepts;
    BlockSummary *block_summaries; /* filled in as bullets need them */
    IndexList heard_in;            /* the sectors that the last noise reached */
    bool *has_heard;               /* the same, by sector */
    RecentTypes recent_types;
} Scratch;

static inline bool is_heard(const World *world, uint32_t kinds) {
    return __builtin_expect((world->listener.kinds & kinds) != 0, 0);
}

static inline bool hears_routine(const World *world, EventKind kind) {
    return is_heard(world, EVENT_BIT(kind)) && !is_heard(world, WITHOUT_ROUTINE);
}

#define EMIT(world, KIND, ...)                                                                                         \
    (is_heard(world, EVENT_BIT(EVENT_##KIND))                                                                          \
         ? (world)->listener.hear((world)->listener.context, world, &(Event){EVENT_##KIND, .KIND = {__VA_ARGS__}})     \
         : (void)0)

/* Also wakes it. */
static inline Thing *edit_thing(World *world, int32_t id) {
    Thing *thing = POOL_EDIT(world->things, id);
    set_add(&world->changed_things, id);
    wake(world, thing->thinker);
    return thing;
}

static inline Fixed plane_height(const World *world, int32_t sector, Plane plane) {
    return plane == PLANE_FLOOR ? sector_of(world, sector)->floor : sector_of(world, sector)->ceiling;
}

static inline bool has_sky(const World *world, int32_t sector) {
    return sector != NONE && sector_of(world, sector)->has_sky;
}

/* The flags of Boom and MBF21, where this world obeys them. */
static inline bool has_later_flag(const World *world, const Line *line, uint16_t flag) {
    bool is_obeyed = flag == LINE_PASSES_USE ? has_boom_types(world) : has_rule(world, RULE_MBF21_TYPES);
    return is_obeyed && line->flags & flag && !(line->flags & LINE_RESERVED && has_rule(world, RULE_RESERVED_FLAG));
}

/* The sector whose planes are this one's false floor and ceiling, or NULL. */
static inline const SectorState *water_of(const World *world, int32_t sector) {
    int32_t water = !IS_SMALL_BUILD && world->state.has_water ? world->boom_sectors.items[sector].water : NONE;
    return water == NONE ? NULL : sector_of(world, water);
}

/* P_LineOpening, of a line with a back sector. */
typedef struct {
    Fixed bottom, top, lower_floor;
} Opening;

static inline Opening opening_of(const World *world, const Line *line) {
    const SectorState *front = sector_of(world, line->front), *back = sector_of(world, line->back);
    return (Opening){greater(front->floor, back->floor), lesser(front->ceiling, back->ceiling),
                     lesser(front->floor, back->floor)};
}

/* P_BlockLinesIterator. Most lists begin with a needless 0, which vanilla takes for linedef 0. */
static inline const int32_t *lines_in_block(const World *world, int32_t block) {
    const int32_t *list = &world->blockmap->entries[world->blockmap->starts[block]];
    if (has_rule(world, RULE_SKIP_LEADING_ZERO))
        list++;
    return list;
}

/* A line may be listed in several blocks, but each query handles it once. */
void begin_line_query(World *world);

static inline bool is_first_visit(World *world, int32_t line) {
    Scratch *scratch = world->scratch;
    bool is_first = scratch->line_visits[line] != scratch->visit;
    scratch->line_visits[line] = scratch->visit;
    return is_first;
}

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): some arguments are declared as variables.
/* Column by column from the west, each from the south. */
#define FOR_EACH_BLOCK(world, range, block) \
    for (int32_t column = (range).west; column <= (range).east; column++) \
        for (int32_t row = (range).south, block = row * (world)->blockmap->columns + column; row <= (range).north; \
             row++, block += (world)->blockmap->columns)

#define FOR_EACH_LINE_IN(world, block, line) \
    for (int32_t line, *entry = (int32_t *)lines_in_block(world, block); (line = *entry) != NONE; entry++)

/* Latest arrival first. The body may remove the thing. */
#define FOR_EACH_THING_IN(world, block, id) \
    for (int32_t id = (world)->block_things.items[block]; id != NONE; id = thing_of(world, id)->block_next)
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

#endif
