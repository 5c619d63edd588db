/* Monsters that cannot take a step from where they start, or from where conveyors leave them. */
#include "check/search/clearance.h"
#include "check/search/search.h"
#include "sim/things.h"

enum { WIDEST_CROWD = 1024 * UNIT };

/* Whether play will change the heights under the box whose clearance was last measured. */
static bool is_over_a_mover(const MapSearch *search, const Clearance *clearance) {
    for (int32_t i = -1; i < 2 * search->crossed.count; i++) {
        const Line *line = i < 0 ? NULL : &search->level->lines.items[search->crossed.items[i / 2]];
        int32_t sector = !line ? clearance->sector : i % 2 ? line->back : line->front;
        if (sector != NONE && (search->sectors[sector].floor_moves || search->sectors[sector].ceiling_moves))
            return true;
    }
    return false;
}

static void find_overlapping(MapSearch *search, const World *world, int32_t id, IndexList *others) {
    things_under(search, world, box_of(thing_of(world, id)), id, THING_SOLID, others);
}

/* A step that a mover may yet allow counts. Of things, only those that overlap it are taken to be in its way. */
static bool has_a_way_out(MapSearch *search, const World *world, const Thing *monster, Point from,
                          const IndexList *others) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Point to = place_after_step(search, monster, from, direction);
        bool is_held = false;
        for (int32_t i = 0; i < others->count && !is_held; i++)
            is_held = others->items[i] != first_player(world) &&
                      thing_overlaps(thing_of(world, others->items[i]), to.x, to.y, monster->radius);
        if (is_held)
            continue;
        Clearance there = clearance_of(search, world, monster, to);
        if (can_step_onto(monster, &there) || (!there.is_obstructed && is_over_a_mover(search, &there)))
            return true;
    }
    return false;
}

static bool can_leave(MapSearch *search, const World *world, int32_t id) {
    const Thing *monster = thing_of(world, id);
    IndexList others = {0};
    find_overlapping(search, world, id, &others);
    bool is_free =
        (!others.count && !monster->crosses_lines && sub(monster->ceiling, monster->floor) >= monster->height) ||
        has_a_way_out(search, world, monster, place_of(monster), &others);
    free(others.items);
    return is_free;
}

static bool walks(const MapSearch *search, const Thing *thing) {
    return thing->exists && is_monster(thing) && search->definitions->strides[thing->type] &&
           !(thing->flags & THING_NO_CLIP);
}

bool could_leave_from(MapSearch *search, const World *world, const Thing *monster, int32_t id, Point place) {
    if (!walks(search, monster))
        return true;
    IndexList others = {0};
    things_under(search, world, box_around(place.x, place.y, monster->radius), id, THING_SOLID, &others);
    Thing moved = *monster;
    Clearance there = clearance_of(search, world, monster, place);
    moved.z = sector_of(world, there.sector)->floor;
    bool is_free =
        has_a_way_out(search, world, &moved, place, &others) || (!others.count && can_step_onto(&moved, &there));
    free(others.items);
    return is_free;
}

typedef enum { NOT_HELD, HELD_BY_THE_MAP, HELD_BY_THINGS } Hold;

/* One that fits where it stands was put there on purpose, however small its perch. Of monsters that hold each other,
 * the first stands for all. */
static Hold hold_on(MapSearch *search, const World *world, int32_t id) {
    const Thing *monster = thing_of(world, id);
    if (!walks(search, monster) || can_leave(search, world, id))
        return NOT_HELD;
    Clearance clearance = clearance_of(search, world, monster, place_of(monster));
    if (!is_inside(search, world->level, clearance.sector, place_of(monster)))
        return NOT_HELD;
    if (!has_a_way_out(search, world, monster, place_of(monster), &(IndexList){0}))
        return can_step_onto(monster, &clearance) ? NOT_HELD : HELD_BY_THE_MAP;
    IndexList others = {0};
    find_overlapping(search, world, id, &others);
    bool is_held = true;
    for (int32_t i = 0; i < others.count && is_held; i++)
        if (walks(search, thing_of(world, others.items[i])))
            is_held = others.items[i] > id && !can_leave(search, world, others.items[i]);
    free(others.items);
    return is_held ? HELD_BY_THINGS : NOT_HELD;
}

static bool is_on_a_conveyor(MapSearch *search, const World *world, const Thing *thing) {
    IndexList touched = {0};
    sectors_under(search, world, place_of(thing), thing->radius, &touched);
    bool is_carried = false;
    for (int32_t i = 0; i < touched.count; i++)
        is_carried |= search->sectors[touched.items[i]].is_conveyor;
    free(touched.items);
    return is_carried;
}

bool is_left_stuck(MapSearch *search, const World *world, int32_t id) {
    return hold_on(search, world, id) && !is_on_a_conveyor(search, world, thing_of(world, id));
}

/* Later engines stop a monster at the same lines as vanilla, or fewer, until MBF21. */
void search_stuck(MapSearch *search, int32_t thing, SightingList *seen) {
    Skills suspects = 0;
    for (int32_t i = 0; i < search->modes.count && !is_exhausted(search); i++) {
        Mode mode = search->modes.items[i];
        if (mode.engine != ENGINE_VANILLA && mode.engine != ENGINE_MBF21 && !(suspects & mode.skills))
            continue;
        if (!is_left_stuck(search, worlds_for(search, mode)->start, thing))
            continue;
        suspects |= mode.skills;
        Plan plan = plan_for(mode, thing, NONE);
        plan.kind = PLAN_STUCK;
        play(search, &plan, seen);
    }
}

static bool is_in_a_crowd(MapSearch *search, const Sighting *sighting) {
    return hold_on(search, worlds_for(search, sighting->plan.mode)->start, sighting->thing) == HELD_BY_THINGS;
}

/* `leaders` holds the first sighting of each crowd. Returns one that is near, or NULL. */
static Sighting *crowd_near(const SightingList *seen, const IndexList *leaders, const Incident *place) {
    for (int32_t i = 0; i < leaders->count; i++) {
        Sighting *leader = &seen->items[leaders->items[i]];
        const Incident *its = &leader->outcome.incident;
        if (magnitude(sub(its->x, place->x)) <= WIDEST_CROWD && magnitude(sub(its->y, place->y)) <= WIDEST_CROWD)
            return leader;
    }
    return NULL;
}

/* A crowd that was packed too tightly is one fault. */
void search_all_stuck(MapSearch *search, SightingList *seen) {
    IndexList leaders = {0};
    for (int32_t thing = 0; thing < search->level->things.count && !is_exhausted(search); thing++) {
        int32_t first = seen->count;
        search_stuck(search, thing, seen);
        if (seen->count == first || !is_in_a_crowd(search, &seen->items[first]) || !spend(search, leaders.count))
            continue;
        Sighting *leader = crowd_near(seen, &leaders, &seen->items[first].outcome.incident);
        if (!leader) {
            LIST_PUSH(leaders, first);
            continue;
        }
        seen->count = first;
        for (Sighting *each = leader; each < seen->items + first && each->thing == leader->thing; each++)
            each->outcome.others_alike++;
    }
    free(leaders.items);
}
