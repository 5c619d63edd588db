#include "proof/witness.h"

#include "sim/things.h"

/* In tics: how long a thing must stay in sight. */
enum { FLIGHT = 5, BLINK = 6, PAUSE = 25, STALL = 50 };
/* In whole units. */
enum { BEST_DEPTH = 128, FURTHEST_PUFF = 200, SAME_SPOT = 24, SAME_HEIGHT = 8 };
enum { BEST_ACROSS = 30 }; /* clear of the pistol and the switch */
/* What counts towards a score. */
enum {
    SEEN = 1000,
    FOR_EACH_SIGHTING = 50,
    MOST_SIGHTINGS = 6,
    ENOUGH_PUFFS = 3,
    FOR_SEEN_EDGE = 30,
    FOR_CROWDING = 100,
    FOR_HIDDEN_START = 400,
    MOST_EDGES = 3,
    FOR_CONTRAST = 1000
};
#define SAME_HEADING (ANGLE_45 / 15)

void witness_open(Witness *witness, const Goal *goal, World *world) {
    *witness = (Witness){.goal = goal, .followed = NONE};
    uint32_t kinds = INCIDENT_BIT(goal->kind) | (goal->kind == INCIDENT_FLICKER ? INCIDENT_BIT(INCIDENT_SNAP) : 0);
    detector_open(&witness->detector, kinds);
    world->listener = detector_listener(&witness->detector);
}

void witness_close(Witness *witness) {
    detector_close(&witness->detector);
}

static int32_t tic_of(const World *world) {
    return world->state.tic - 1;
}

/* Best near, level with the eyes, and a little to the side. */
static int32_t score_of(Glimpse where) {
    int32_t across = abs(where.across);
    return SEEN - abs(where.depth - BEST_DEPTH) - abs(across - BEST_ACROSS) - 2 * abs(where.up) -
           (across < BEST_ACROSS / 2 ? FOR_CROWDING : 0) - (where.was_hidden ? FOR_HIDDEN_START : 0);
}

static void count_sighting(Witness *witness, int32_t tic, Glimpse where, int32_t bonus) {
    Sighting *sighting = &witness->sighting;
    if (!sighting->count++)
        *sighting = (Sighting){greater(score_of(where), 1) + bonus, tic, 1, 0, where};
    else if (sighting->count <= MOST_SIGHTINGS && !where.was_hidden)
        sighting->score += FOR_EACH_SIGHTING;
}

static void note_contrast(Witness *witness, const World *world) {
    Sighting *sighting = &witness->sighting;
    if (sighting->count && !sighting->contrast_tic) {
        sighting->contrast_tic = tic_of(world);
        sighting->score += FOR_CONTRAST;
    }
}

static void follow(Witness *witness, const World *world, int32_t id, Glimpse first) {
    witness->followed = id;
    witness->since = tic_of(world);
    witness->seen_tics = 0;
    witness->first = first;
}

/* A voodoo doll does not know its entry. */
static bool is_goals_thing(const Witness *witness, const World *world, int32_t id) {
    if (id == NONE)
        return false;
    const Thing *thing = thing_of(world, id);
    if (world->level->things.items[witness->goal->thing].type == FIRST_PLAYER_START)
        return is_player_body(thing) && is_voodoo_doll(world, id);
    return thing->map_thing == witness->goal->thing;
}

static void hear_of_fireball(Witness *witness, const World *world, const Incident *incident) {
    const Goal *goal = witness->goal;
    const Thing *missile = thing_of(world, incident->thing);
    Fixed off = rough_distance(sub(incident->x, goal->spot.x), sub(incident->y, goal->spot.y));
    if (is_goals_thing(witness, world, missile->target) &&
        missile->angle - goal->heading + SAME_HEADING < 2 * SAME_HEADING &&
        off < from_units(SAME_SPOT) + rough_distance(missile->dx, missile->dy) && witness->followed == NONE)
        follow(witness, world, incident->thing, (Glimpse){0});
}

static void watch_fireball(Witness *witness, const World *world) {
    const Thing *missile = thing_of(world, witness->followed);
    if (!missile->exists || !(missile->flags & THING_MISSILE)) {
        witness->followed = NONE;
        return;
    }
    Glimpse glimpse = glimpse_of_thing(world, witness->followed, missile->z);
    if (glimpse.is_seen && ++witness->seen_tics == FLIGHT)
        count_sighting(witness, witness->since, glimpse, 0);
}

static void hear_of_bullet(Witness *witness, const World *world, const Incident *incident) {
    enum { OFF_THE_WALL = 4 * UNIT };
    const Ray *wall = &line_of(world, incident->line)->ray, *wanted = &witness->goal->wall;
    if (incident->purpose != TRACE_TO_SHOOT || incident->thing != first_player(world) || wall->x != wanted->x ||
        wall->y != wanted->y || wall->dx != wanted->dx || wall->dy != wanted->dy)
        return;
    Angle facing = thing_of(world, incident->thing)->angle;
    Fixed back = incident->kind == INCIDENT_LOST_WALL ? 4 * OFF_THE_WALL : 0;
    Place puff = {sub(incident->x, mul(back, cosine(facing))), sub(incident->y, mul(back, sine(facing))), incident->z};
    Glimpse glimpse = glimpse_of_place(world, puff, NONE);
    if (glimpse.is_seen && glimpse.depth <= FURTHEST_PUFF && witness->sighting.count < ENOUGH_PUFFS)
        count_sighting(witness, tic_of(world), glimpse, 0);
}

/* The thing must land in sight, and stay put for long enough to be noticed. It may come out of a pit. */
static void hear_of_jump(Witness *witness, const World *world, const Incident *incident) {
    const Goal *goal = witness->goal;
    if (incident->kind == INCIDENT_SNAP) { /* which comes first in a flicker too */
        witness->was_still = tic_of(world) - witness->last_jump >= BLINK;
        witness->last_jump = tic_of(world);
    }
    Glimpse glimpse = glimpse_of_thing(world, incident->thing, incident->to);
    glimpse.was_hidden = !glimpse_of_thing(world, incident->thing, incident->from).is_seen;
    bool is_plain = glimpse.is_seen && magnitude(sub(incident->to, incident->from)) >= LEAST_SEEN_MOVE;
    bool is_wanted =
        goal->kind == INCIDENT_FLICKER || magnitude(sub(incident->to, goal->to)) <= from_units(SAME_HEIGHT);
    bool counts = incident->kind == goal->kind && is_plain && is_wanted && witness->was_still;
    follow(witness, world, counts ? incident->thing : NONE, glimpse);
}

static int32_t bonus_for_cause(const Witness *witness, const World *world) {
    return FOR_SEEN_EDGE * lesser(count_seen_edges(world, witness->goal->sector, plane_of(witness->goal)), MOST_EDGES);
}

static void watch_jump(Witness *witness, const World *world) {
    bool is_flicker = witness->goal->kind == INCIDENT_FLICKER;
    const Thing *thing = thing_of(world, witness->followed);
    if (!thing->exists || (!is_flicker && !glimpse_of_thing(world, witness->followed, thing->z).is_seen)) {
        witness->followed = NONE;
    } else if (++witness->seen_tics == (is_flicker ? BLINK : PAUSE)) {
        count_sighting(witness, witness->since, witness->first, bonus_for_cause(witness, world));
        witness->followed = NONE;
    }
}

static void watch_block(Witness *witness, const World *world) {
    const Goal *goal = witness->goal;
    Fixed moved = magnitude(sub(plane_height(world, goal->sector, plane_of(goal)), witness->height));
    bool is_seen = bonus_for_cause(witness, world);
    if (is_seen && moved >= LEAST_SEEN_MOVE / 2)
        note_contrast(witness, world);
    if (witness->sighting.count)
        return;
    Glimpse glimpse = glimpse_of_thing(world, witness->followed, thing_of(world, witness->followed)->z);
    if (moved)
        witness->followed = NONE;
    else if (is_seen && glimpse.is_seen && ++witness->seen_tics == STALL)
        count_sighting(witness, witness->since, glimpse, bonus_for_cause(witness, world));
}

/* Of a thing that is being buried, the place where it should be must be seen. */
static void watch_what_is_left(Witness *witness, const World *world) {
    const Goal *goal = witness->goal;
    const Thing *thing = thing_of(world, witness->followed);
    Fixed rightful = plane_height(world, goal->sector, plane_of(goal));
    rightful = plane_of(goal) == PLANE_CEILING ? sub(rightful, thing->height) : rightful;
    bool is_buried = (plane_of(goal) == PLANE_FLOOR) == (rightful > thing->z);
    if (magnitude(sub(rightful, thing->z)) >= LEAST_SEEN_MOVE &&
        glimpse_of_thing(world, witness->followed, is_buried ? rightful : thing->z).is_seen &&
        ++witness->seen_tics == PAUSE)
        count_sighting(witness, witness->since, witness->first, bonus_for_cause(witness, world));
}

static void hear_of_plane(Witness *witness, const World *world, const Incident *incident) {
    enum { CIRCUMSTANCES = INCIDENT_CEILING | INCIDENT_OPENING | INCIDENT_REMOTE };
    const Goal *goal = witness->goal;
    if (!is_goals_thing(witness, world, incident->thing) || incident->sector != goal->sector)
        return;
    if (is_jump(goal->kind)) {
        hear_of_jump(witness, world, incident);
        return;
    }
    if ((incident->flags ^ goal->flags) & CIRCUMSTANCES || witness->followed != NONE)
        return;
    Glimpse glimpse = glimpse_of_thing(world, incident->thing, incident->z);
    if (goal->kind == INCIDENT_REMOTE_CRUSH && glimpse.is_seen)
        count_sighting(witness, tic_of(world), glimpse, bonus_for_cause(witness, world));
    if (goal->kind == INCIDENT_BLOCKED || (goal->kind == INCIDENT_LEFT_HANGING && glimpse.is_seen))
        follow(witness, world, incident->thing, glimpse);
    witness->height = incident->from;
}

void witness_look(Witness *witness, const World *world) {
    IncidentKind kind = witness->goal->kind;
    IncidentList *found = &witness->detector.found;
    for (const Incident *incident = found->items; incident < found->items + found->count; incident++) {
        if (kind == INCIDENT_FIREBALL)
            hear_of_fireball(witness, world, incident);
        else
            (is_about_bullets(kind) ? hear_of_bullet : hear_of_plane)(witness, world, incident);
    }
    found->count = 0;
    if (kind == INCIDENT_BARRIER && world->state.players[0].kills)
        note_contrast(witness, world);
    if (witness->followed == NONE)
        return;
    (kind == INCIDENT_FIREBALL       ? watch_fireball
     : kind == INCIDENT_BLOCKED      ? watch_block
     : kind == INCIDENT_LEFT_HANGING ? watch_what_is_left
                                     : watch_jump)(witness, world);
}
