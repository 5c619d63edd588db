/* Beyond a fresh level: monsters gone, a second trigger after a first, multiplayer, and another blockmap. */
#include "check/access.h"
#include "check/search.h"

enum { MOST_PAIRS = 16, MOST_EXPOSURES = 8, PAIR_SHIFT = 16 };

/* One thing in one game, as it starts. */
typedef struct {
    Site *site;
    Game game;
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
} Suspect;

static void play_variation(Suspect *suspect, Plan plan) {
    plan.latency = greater(plan.latency, suspect->latency);
    play(suspect->site, &plan, suspect->seen);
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

static bool has_more_to_expose(const Suspect *suspect) {
    uint32_t sought = suspect->is_stuck ? 1 << FINDING_BLOCKED : UINT32_MAX;
    return !(suspect->kinds_exposed & sought) && suspect->exposures < MOST_EXPOSURES;
}

/* Plays the move under a blockmap that spares the thing neither by its origin nor by its order. */
static void expose(Suspect *suspect, const Move *move, bool is_clipped) {
    bool reorders = suspect->clearance.is_obstructed && suspect->open_lines.count;
    if ((is_clipped && !reorders) || !has_more_to_expose(suspect))
        return;
    const Level *level = suspect->start->level;
    Point centre = place_of(&suspect->thing);
    bool by_blockbox = !has_rule(suspect->start, RULE_TOUCH_LISTS);
    int32_t radius = reorders ? to_units(suspect->thing.radius) : 0;
    Plan plan = plan_for(suspect->game, suspect->number, move->trigger);
    plan.exposure.shift_x = find_shift(axis_of(level, move->sector, centre, false), by_blockbox, radius);
    plan.exposure.shift_y = find_shift(axis_of(level, move->sector, centre, true), by_blockbox, radius);
    if (plan.exposure.shift_x == NONE || plan.exposure.shift_y == NONE)
        return;
    if (reorders)
        plan.exposure.first = suspect->open_lines;
    plan.stretched = is_clipped ? NONE : move->sector;
    plan.latency = is_clipped ? LATENT_BY_ORDER : LATENT_BY_ORIGIN;
    int32_t before = suspect->seen->count;
    suspect->exposures++;
    play_variation(suspect, plan);
    for (int32_t i = before; i < suspect->seen->count; i++)
        suspect->kinds_exposed |= 1U << suspect->seen->items[i].outcome.kind;
}

static bool is_lasting(const Suspect *suspect, const Move *move) {
    const SectorState *before = sector_of(suspect->start, move->sector);
    return move->floor != before->floor || move->ceiling != before->ceiling;
}

/* Whether a move of a sector under the thing can leave it for the next mover to stumble on. */
static bool primes(const Suspect *suspect, const Move *move) {
    const Thing *thing = &suspect->thing;
    Fixed room = sub(lesser(move->ceiling, suspect->clearance.ceiling), greater(move->floor, suspect->clearance.floor));
    return (thing->flags & THING_SHOOTABLE && room < thing->height) ||
           !is_clipped_by(suspect->start, move->sector, place_of(thing), &suspect->touched);
}

static bool changes_what_follows(const Suspect *suspect, const Move *first, const Move *second) {
    if (first->trigger == second->trigger || !is_lasting(suspect, first))
        return false;
    bool is_under_second = list_has(&suspect->touched, second->sector);
    if (list_has(&suspect->touched, first->sector))
        return is_under_second || suspect->is_unsettled || primes(suspect, first);
    return first->sector == second->sector && suspect->is_stuck;
}

/* `near` holds the moves that touch or clip the thing. */
static void try_pairs(Suspect *suspect, const Move *moves, const IndexList *near) {
    IndexList done = {0};
    for (int32_t a = 0; a < near->count && spend(suspect->site, near->count); a++) {
        for (int32_t b = 0; b < near->count && done.count < MOST_PAIRS; b++) {
            const Move *first = &moves[near->items[a]], *second = &moves[near->items[b]];
            int32_t pair = (int32_t)((uint32_t)first->trigger << PAIR_SHIFT | (uint32_t)second->trigger);
            if (!changes_what_follows(suspect, first, second) || list_has(&done, pair))
                continue;
            LIST_PUSH(done, pair);
            Plan plan = plan_for(suspect->game, suspect->number, second->trigger);
            plan.first = first->trigger;
            if (suspect->is_shielded || suspect->latency != NOT_LATENT)
                play_variation(suspect, plan);
            else
                LIST_PUSH(*suspect->pairs, pair);
        }
    }
    free(done.items);
}

static void try_moves(Suspect *suspect) {
    const Move *moves = suspect->site->moves[family_of(suspect->game.engine)].items;
    int32_t count = suspect->site->moves[family_of(suspect->game.engine)].count, latest = NONE;
    IndexList near = {0};
    for (int32_t i = 0; i < count && spend(suspect->site, 1); i++) {
        bool touches = list_has(&suspect->touched, moves[i].sector);
        bool is_clipped = is_clipped_by(suspect->start, moves[i].sector, place_of(&suspect->thing), &suspect->touched);
        if (touches || is_clipped)
            LIST_PUSH(near, i);
        if (!(touches || (is_clipped && suspect->is_unsettled)) || moves[i].trigger == latest)
            continue;
        latest = moves[i].trigger;
        if (suspect->is_shielded || suspect->latency != NOT_LATENT)
            play_variation(suspect, plan_for(suspect->game, suspect->number, latest));
        if (is_clipped)
            expose(suspect, &moves[i], true);
    }
    bool minds_origin = suspect->is_unsettled && !has_rule(suspect->start, RULE_TOUCH_LISTS);
    for (int32_t i = 0; minds_origin && i < count; i++)
        if (!is_clipped_by(suspect->start, moves[i].sector, place_of(&suspect->thing), &suspect->touched))
            expose(suspect, &moves[i], false);
    try_pairs(suspect, moves, &near);
    free(near.items);
}

static bool is_over_a_mover(const Suspect *suspect) {
    for (int32_t i = 0; i < suspect->touched.count; i++) {
        const SectorFacts *facts = &suspect->site->sectors[suspect->touched.items[i]];
        if (facts->floor_moves || facts->ceiling_moves)
            return true;
    }
    return false;
}

void vary_thing(Site *site, Game game, int32_t number, IndexList *pairs, SightingList *seen) {
    int32_t id = stage_thing(site, game, number);
    if (id == NONE)
        return;
    const World *world = site->trial->world;
    Suspect suspect = {site,           game,        number, *thing_of(world, id), site_bench(site, game)->start,
                       .pairs = pairs, .seen = seen};
    const Thing *thing = &suspect.thing;
    suspect.latency = id == number ? NOT_LATENT : LATENT_IN_MULTIPLAYER;
    if (thing->flags & THING_NO_SECTOR || (thing->flags & THING_NO_BLOCKMAP && id == number))
        return;
    if (!(thing->flags & THING_NO_BLOCKMAP)) {
        suspect.clearance = clearance_of(site, world, thing, place_of(thing));
        suspect.is_unsettled = is_unsettled(world, thing, &suspect.clearance);
        suspect.is_stuck = thing->flags & THING_SHOOTABLE && !has_room(&suspect.clearance, thing->height);
        if (!suspect.is_unsettled && !suspect.clearance.straddles)
            return;
        for (int32_t i = 0; i < site->crossed.count; i++)
            if (!is_obstacle(line_of(world, site->crossed.items[i]), obstacles_of(thing)))
                few_lines_add(&suspect.open_lines, site->crossed.items[i]);
    }
    sectors_under(site, world, place_of(thing), thing->radius, &suspect.touched);
    if (suspect.is_unsettled || is_over_a_mover(&suspect)) {
        IndexList shields = {0};
        find_shields(site, world, id, &shields);
        suspect.is_shielded = shields.count;
        free(shields.items);
        try_moves(&suspect);
    }
    free(suspect.touched.items);
}

void play_pairs(Site *site, Game game, IndexList *pairs, SightingList *seen) {
    sort_indices(pairs);
    for (int32_t i = 0; i < pairs->count && !is_exhausted(site); i++) {
        Plan plan = plan_for(game, NONE, pairs->items[i] & ((1 << PAIR_SHIFT) - 1));
        plan.first = (int32_t)((uint32_t)pairs->items[i] >> PAIR_SHIFT);
        if (!i || pairs->items[i] != pairs->items[i - 1])
            play(site, &plan, seen);
    }
    pairs->count = 0;
}
