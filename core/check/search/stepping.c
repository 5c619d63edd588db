#include "check/search/stepping.h"

#include "check/search/clearance.h"

enum {
    TICS_PER_STEP = 4, /* of the slowest monsters */
    MOST_STEPS = 64,
    STEPS_ONTO_LEDGE = 4,
    LONGEST_RIDE = 1050, /* tics */
};

static bool take_step(Trial *trial, int32_t id, int direction) {
    Point step = place_after_step(trial->search, thing_of(trial->world, id), (Point){0, 0}, direction);
    Buffer words = {0};
    print_units(&words, step.x);
    buffer_add_char(&words, ' ');
    print_units(&words, step.y);
    trial_do(trial, "step %d %s", id, words.data);
    buffer_free(&words);
    return trial->step.succeeded;
}

/* So that a script holds no steps that fail by the way. */
static bool is_way_clear(Trial *trial, int32_t id, int direction) {
    const Thing *monster = thing_of(trial->world, id);
    Point to = place_after_step(trial->search, monster, place_of(monster), direction);
    Clearance there = clearance_of(trial->search, trial->world, monster, to);
    if (!can_step_onto(monster, &there))
        return false;
    IndexList solids = {0};
    things_under(trial->search, trial->world, box_around(to.x, to.y, monster->radius), id, THING_SOLID, &solids);
    free(solids.items);
    return !solids.count;
}

static bool fails_every_step(Trial *trial, int32_t id) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (take_step(trial, id, direction) || trial->step.skipped)
            return false;
    return true;
}

/* Its tic is the one that follows the steps. */
static Outcome outcome_for(const World *world, FindingKind kind, int32_t id) {
    const Thing *monster = thing_of(world, id);
    Incident incident = {.tic = world->state.tic + 1,
                         .thing = id,
                         .other = NONE,
                         .line = NONE,
                         .sector = monster->sector,
                         .x = monster->x,
                         .y = monster->y,
                         .z = monster->z,
                         .height = monster->height};
    return (Outcome){kind, incident, .first_tic = incident.tic};
}

void show_stuck(Trial *trial, int32_t id) {
    if (fails_every_step(trial, id))
        LIST_PUSH(trial->observer.outcomes, outcome_for(trial->world, FINDING_STUCK, id));
}

static Fixed distance_to(Point from, Point to) {
    return rough_distance(sub(to.x, from.x), sub(to.y, from.y));
}

/* The clear step that leads nearest to the goal, or NONE if none leads nearer. */
static int choose_step(Trial *trial, int32_t id, Point goal) {
    const Thing *monster = thing_of(trial->world, id);
    Fixed least = distance_to(place_of(monster), goal);
    int best = NONE;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Fixed left = distance_to(place_after_step(trial->search, monster, place_of(monster), direction), goal);
        if (left < least && is_way_clear(trial, id, direction)) {
            least = left;
            best = direction;
        }
    }
    return best;
}

static bool walk_to(Trial *trial, int32_t id, Point goal) {
    for (int steps = 0, direction; steps < MOST_STEPS && (direction = choose_step(trial, id, goal)) != NONE; steps++) {
        if (!take_step(trial, id, direction))
            return false;
        trial_wait(trial, TICS_PER_STEP);
    }
    const Thing *monster = thing_of(trial->world, id);
    return distance_to(place_of(monster), goal) <= from_units(trial->search->definitions->strides[monster->type]);
}

static bool step_on(Trial *trial, const Walk *walk) {
    return is_way_clear(trial, walk->monster, walk->direction) && take_step(trial, walk->monster, walk->direction);
}

/* Returns whether the lift got to the bottom. */
static bool ride_down(Trial *trial, const Walk *walk) {
    int steps = 0;
    for (; steps < STEPS_ONTO_LEDGE && step_on(trial, walk); steps++)
        trial_wait(trial, TICS_PER_STEP);
    trial_set_off(trial, walk->trigger);
    for (int32_t tics = 0; tics < LONGEST_RIDE && !is_exhausted(trial->search); tics += TICS_PER_STEP) {
        steps += steps < STEPS_ONTO_LEDGE && step_on(trial, walk);
        trial_wait(trial, TICS_PER_STEP);
        const PlaneRecord *lift = observer_plane(&trial->observer, walk->lift, PLANE_FLOOR);
        if (!lift || lift->arrivals)
            return lift;
    }
    return false;
}

/* The first sector that the monster has stopped, or NONE. */
static int32_t sector_stopped_by(const Observer *observer, int32_t id) {
    for (int32_t i = 0; i < observer->planes.count; i++)
        if (observer->planes.items[i].blocker == id)
            return observer->planes.items[i].sector;
    return NONE;
}

/* Follows the lift back, which may squeeze the monster against the ceiling over the ledge. */
static void watch_for_a_jam(Trial *trial, Outcome *outcome) {
    const World *world = trial->world;
    for (int32_t tics = 0; tics < LONGEST_RIDE && !world_is_at_rest(world) && !outcome->is_jam; tics++) {
        trial_wait(trial, 1);
        outcome->incident.other = sector_stopped_by(&trial->observer, outcome->incident.thing);
        outcome->is_jam = outcome->incident.other != NONE;
    }
    if (outcome->is_jam)
        outcome->incident.tic = world->state.tic;
    outcome->goal = sector_of(world, outcome->incident.sector)->floor;
}

void walk_onto_ledge(Trial *trial, const Walk *walk) {
    const World *world = trial->world;
    if (!walk_to(trial, walk->monster, walk->goal) || !ride_down(trial, walk))
        return;
    const Thing *monster = thing_of(world, walk->monster);
    Outcome outcome = outcome_for(world, FINDING_STUCK_ON_LEDGE, walk->monster);
    outcome.incident.line = walk->edge;
    outcome.incident.sector = walk->lift;
    outcome.incident.from = monster->z;
    outcome.incident.to = sector_of(world, walk->lift)->floor;
    outcome.size = sub(outcome.incident.from, outcome.incident.to);
    Box box = box_of(monster);
    if (outcome.size <= MAX_STEP || !box_crosses_line(&box, line_of(world, walk->edge)) ||
        can_walk(trial->search, world, monster) || !fails_every_step(trial, walk->monster))
        return;
    watch_for_a_jam(trial, &outcome);
    LIST_PUSH(trial->observer.outcomes, outcome);
}
