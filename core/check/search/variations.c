/* Beyond a fresh level: monsters gone, a second trigger after a first, multiplayer, and another blockmap. */
#include "check/search/access.h"
#include "check/search/search.h"

enum { MOST_PAIRS = 16, MOST_EXPOSURES = 8, PAIR_SHIFT = 16 };

/* One thing in one game, as it starts. */
typedef struct {
    MapSearch *search;
    Mode mode;
    int32_t number;
    Thing thing;
    const World *start;
    Clearance clearance;
    IndexList touched;
    FewLines open_lines; /* those that it crosses and that do not end its scan */
    bool is_unsettled, is_stuck, is_shielded;
    Latency latency; /* the least that any of its findings has */
    int32_t exposures;
    uint32_t kinds_exposed;
    IndexList *pairs;
    SightingList *seen;
} VariedThing;

static void play_variation(VariedThing *varied, Plan plan) {
    plan.latency = greater(plan.latency, varied->latency);
    play(varied->search, &plan, varied->seen);
}

/* Along one axis, in whole units. */
typedef struct {
    int32_t origin, low, high, centre;
} Axis;

static Axis axis_of(const Level *level, int32_t sector, Point point, bool is_y) {
    const Box *bounds = &level->sectors.items[sector].bounds;
    if (is_y)
        return (Axis){to_units(level->blockmap.y), to_units(bounds->south), to_units(bounds->north), to_units(point.y)};
    return (Axis){to_units(level->blockmap.x), to_units(bounds->west), to_units(bounds->east), to_units(point.x)};
}

static int32_t block_along(const Axis *axis, int32_t shift, int32_t coordinate) {
    return (coordinate - axis->origin + shift) >> (BLOCK_SHIFT - FRACTION_BITS);
}

static bool is_covered(Axis axis, int32_t shift) {
    int32_t block = block_along(&axis, shift, axis.centre), margin = to_units(MAX_RADIUS);
    return block >= block_along(&axis, shift, axis.low - margin) &&
           block <= block_along(&axis, shift, axis.high + margin);
}

bool is_in_shifted_blockbox(const Level *level, int32_t sector, Point point, int32_t shift_x, int32_t shift_y) {
    return is_covered(axis_of(level, sector, point, false), shift_x) &&
           is_covered(axis_of(level, sector, point, true), shift_y);
}

/* The least shift that puts the point in the blockbox, if asked, and a box of that radius in a single block. */
static int32_t find_shift(Axis axis, bool must_cover, int32_t radius) {
    int32_t furthest = BLOCK_UNITS + to_units(MAX_RADIUS);
    if (must_cover && (axis.centre <= axis.low - furthest || axis.centre >= axis.high + furthest))
        return NONE;
    for (int32_t shift = 0; shift < BLOCK_UNITS; shift++)
        if ((!must_cover || is_covered(axis, shift)) &&
            block_along(&axis, shift, axis.centre - radius) == block_along(&axis, shift, axis.centre + radius))
            return shift;
    return NONE;
}

static bool has_more_to_expose(const VariedThing *varied) {
    uint32_t sought = varied->is_stuck ? 1 << FINDING_BLOCKED : UINT32_MAX;
    return !(varied->kinds_exposed & sought) && varied->exposures < MOST_EXPOSURES;
}

/* Plays the move under a blockmap that spares the thing neither by its origin nor by its order. */
static void expose(VariedThing *varied, const SectorMove *move, bool is_clipped) {
    bool reorders = varied->clearance.is_obstructed && varied->open_lines.count;
    if ((is_clipped && !reorders) || !has_more_to_expose(varied))
        return;
    const Level *level = varied->start->level;
    Point centre = place_of(&varied->thing);
    bool by_blockbox = !has_rule(varied->start, RULE_TOUCH_LISTS);
    int32_t radius = reorders ? to_units(varied->thing.radius) : 0;
    Plan plan = plan_for(varied->mode, varied->number, move->trigger);
    plan.exposure.shift_x = find_shift(axis_of(level, move->sector, centre, false), by_blockbox, radius);
    plan.exposure.shift_y = find_shift(axis_of(level, move->sector, centre, true), by_blockbox, radius);
    if (plan.exposure.shift_x == NONE || plan.exposure.shift_y == NONE)
        return;
    if (reorders)
        plan.exposure.first = varied->open_lines;
    plan.stretched = is_clipped ? NONE : move->sector;
    plan.latency = is_clipped ? LATENT_BY_ORDER : LATENT_BY_ORIGIN;
    int32_t before = varied->seen->count;
    varied->exposures++;
    play_variation(varied, plan);
    for (int32_t i = before; i < varied->seen->count; i++)
        varied->kinds_exposed |= 1U << varied->seen->items[i].outcome.kind;
}

static bool is_lasting(const VariedThing *varied, const SectorMove *move) {
    const SectorState *before = sector_of(varied->start, move->sector);
    return move->floor != before->floor || move->ceiling != before->ceiling;
}

/* Whether a move of a sector under the thing can leave it for the next mover to stumble on. */
static bool primes(const VariedThing *varied, const SectorMove *move) {
    const Thing *thing = &varied->thing;
    Fixed room = sub(lesser(move->ceiling, varied->clearance.ceiling), greater(move->floor, varied->clearance.floor));
    return (thing->flags & THING_SHOOTABLE && room < thing->height) ||
           !is_clipped_by(varied->start, move->sector, place_of(thing), &varied->touched);
}

static bool changes_what_follows(const VariedThing *varied, const SectorMove *first, const SectorMove *second) {
    if (first->trigger == second->trigger || !is_lasting(varied, first))
        return false;
    bool is_under_second = list_has(&varied->touched, second->sector);
    if (list_has(&varied->touched, first->sector))
        return is_under_second || varied->is_unsettled || primes(varied, first);
    return first->sector == second->sector && varied->is_stuck;
}

/* `near` holds the moves that touch or clip the thing. */
static void try_pairs(VariedThing *varied, const SectorMove *moves, const IndexList *near) {
    IndexList done = {0};
    for (int32_t a = 0; a < near->count && spend(varied->search, near->count); a++) {
        for (int32_t b = 0; b < near->count && done.count < MOST_PAIRS; b++) {
            const SectorMove *first = &moves[near->items[a]], *second = &moves[near->items[b]];
            int32_t pair = (int32_t)((uint32_t)first->trigger << PAIR_SHIFT | (uint32_t)second->trigger);
            if (!changes_what_follows(varied, first, second) || list_has(&done, pair))
                continue;
            LIST_PUSH(done, pair);
            Plan plan = plan_for(varied->mode, varied->number, second->trigger);
            plan.first = first->trigger;
            if (varied->is_shielded || varied->latency != NOT_LATENT)
                play_variation(varied, plan);
            else
                LIST_PUSH(*varied->pairs, pair);
        }
    }
    free(done.items);
}

static void try_moves(VariedThing *varied) {
    const SectorMove *moves = varied->search->moves[family_of(varied->mode.engine)].items;
    int32_t count = varied->search->moves[family_of(varied->mode.engine)].count, latest = NONE;
    IndexList near = {0};
    for (int32_t i = 0; i < count && spend(varied->search, 1); i++) {
        bool touches = list_has(&varied->touched, moves[i].sector);
        bool is_clipped = is_clipped_by(varied->start, moves[i].sector, place_of(&varied->thing), &varied->touched);
        if (touches || is_clipped)
            LIST_PUSH(near, i);
        if (!(touches || (is_clipped && varied->is_unsettled)) || moves[i].trigger == latest)
            continue;
        latest = moves[i].trigger;
        if (varied->is_shielded || varied->latency != NOT_LATENT)
            play_variation(varied, plan_for(varied->mode, varied->number, latest));
        if (is_clipped)
            expose(varied, &moves[i], true);
    }
    bool minds_origin = varied->is_unsettled && !has_rule(varied->start, RULE_TOUCH_LISTS);
    for (int32_t i = 0; minds_origin && i < count; i++)
        if (!is_clipped_by(varied->start, moves[i].sector, place_of(&varied->thing), &varied->touched))
            expose(varied, &moves[i], false);
    try_pairs(varied, moves, &near);
    free(near.items);
}

static bool is_over_a_mover(const VariedThing *varied) {
    for (int32_t i = 0; i < varied->touched.count; i++) {
        const SectorFacts *facts = &varied->search->sectors[varied->touched.items[i]];
        if (facts->floor_moves || facts->ceiling_moves)
            return true;
    }
    return false;
}

void vary_thing(MapSearch *search, Mode mode, int32_t number, IndexList *pairs, SightingList *seen) {
    int32_t id = stage_thing(search, mode, number);
    if (id == NONE)
        return;
    const World *world = search->trial->world;
    VariedThing varied = {search,         mode,        number, *thing_of(world, id), worlds_for(search, mode)->start,
                          .pairs = pairs, .seen = seen};
    const Thing *thing = &varied.thing;
    varied.latency = id == number ? NOT_LATENT : LATENT_IN_MULTIPLAYER;
    if (thing->flags & THING_NO_SECTOR || (thing->flags & THING_NO_BLOCKMAP && id == number))
        return;
    if (!(thing->flags & THING_NO_BLOCKMAP)) {
        varied.clearance = clearance_of(search, world, thing, place_of(thing));
        varied.is_unsettled = is_unsettled(world, thing, &varied.clearance);
        varied.is_stuck = thing->flags & THING_SHOOTABLE && !has_room(&varied.clearance, thing->height);
        if (!varied.is_unsettled && !varied.clearance.straddles)
            return;
        for (int32_t i = 0; i < search->crossed.count; i++)
            if (!is_obstacle(line_of(world, search->crossed.items[i]), obstacles_in(world, thing)))
                few_lines_add(&varied.open_lines, search->crossed.items[i]);
    }
    sectors_under(search, world, place_of(thing), thing->radius, &varied.touched);
    if (varied.is_unsettled || is_over_a_mover(&varied)) {
        IndexList shields = {0};
        find_shields(search, world, id, &shields);
        varied.is_shielded = shields.count;
        free(shields.items);
        try_moves(&varied);
    }
    free(varied.touched.items);
}

void play_pairs(MapSearch *search, Mode mode, IndexList *pairs, SightingList *seen) {
    sort_indices(pairs);
    for (int32_t i = 0; i < pairs->count && !is_exhausted(search); i++) {
        Plan plan = plan_for(mode, NONE, pairs->items[i] & ((1 << PAIR_SHIFT) - 1));
        plan.first = (int32_t)((uint32_t)pairs->items[i] >> PAIR_SHIFT);
        if (!i || pairs->items[i] != pairs->items[i - 1])
            play(search, &plan, seen);
    }
    pairs->count = 0;
}
