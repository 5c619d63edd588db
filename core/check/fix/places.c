#include "check/fix/places.h"

#include "check/fix/size.h"
#include "check/search/search.h"

enum { FURTHEST_NUDGE = 64, FURTHEST_MOVE = 256, STEP_OF_A_MOVE = 8, SPRITE_MARGIN = 6 * UNIT };

FaultyThing faulty_thing_of(Check *check, int32_t leader) {
    MapSearch *search = &check->search;
    const Sighting *lead = lead_of(check, leader);
    const Thing *thing = revisit(search, lead);
    FaultyThing faulty = {search, worlds_for(search, lead->plan.mode)->start, search->trial->world, lead->plan.mode,
                          .id = NONE};
    if (thing && thing->exists && !is_exhausted(search)) {
        faulty.id = id_in_trial(search, lead->thing);
        faulty.thing = *thing;
        faulty.is_at_exit = lead->thing != lead->subject;
        faulty.clearance = clearance_of(search, faulty.start, thing, place_of(thing));
    }
    return faulty;
}

static int32_t count_solids(const FaultyThing *faulty, Point place) {
    IndexList solids = {0};
    Box box = box_around(place.x, place.y, faulty->thing.radius);
    things_under(faulty->search, faulty->start, box, faulty->id, THING_SOLID, &solids);
    free(solids.items);
    return solids.count;
}

static bool is_same_ground(const FaultyThing *faulty, int32_t sector) {
    const MapSearch *search = faulty->search;
    int32_t home = faulty->clearance.sector;
    /* A teleporter finds its exit by the sector's tag. */
    return sector == home ||
           (!faulty->is_at_exit && sector_of(faulty->start, sector)->floor == sector_of(faulty->start, home)->floor &&
            !search->sectors[sector].floor_moves && !search->sectors[home].floor_moves);
}

/* A solid thing must not be pushed into anything. Any other only has to stay out of the wall to the eye. */
static bool is_good_place(const FaultyThing *faulty, Point place, bool must_be_clear) {
    MapSearch *search = faulty->search;
    const Thing *thing = &faulty->thing;
    Clearance then = clearance_of(search, faulty->then, thing, place);
    if (is_unsettled(faulty->then, thing, &then) || (must_be_clear && then.straddles) ||
        !is_same_ground(faulty, then.sector))
        return false;
    Clearance first = clearance_of(search, faulty->start, thing, place);
    if (is_unsettled(faulty->start, thing, &first) || !is_inside(search, search->level, first.sector, place))
        return false;
    if (!(thing->flags & THING_SOLID))
        return !clearance_at(search, faulty->start, place, SPRITE_MARGIN, 0).is_obstructed;
    return first.is_obstructed <= faulty->clearance.is_obstructed &&
           count_solids(faulty, place) <= count_solids(faulty, place_of(thing)) &&
           (faulty->is_at_exit || could_leave_from(search, faulty->start, thing, faulty->id, place));
}

static bool is_crossed_by(const Line *line, Point from, Point to) {
    Ray way = {from.x, from.y, sub(to.x, from.x), sub(to.y, from.y)};
    return side_of_line(&line->ray, from.x, from.y) != side_of_line(&line->ray, to.x, to.y) &&
           side_of_line(&way, line->ray.x, line->ray.y) != side_of_line(&way, line->end.x, line->end.y);
}

/* A longer move must end in the open, and must not take the thing through a wall or a door into another room. */
static bool is_in_same_room(const FaultyThing *faulty, Point place) {
    MapSearch *search = faulty->search;
    const Thing *thing = &faulty->thing;
    if (clearance_of(search, faulty->start, thing, place).is_obstructed || count_solids(faulty, place))
        return false;
    Box way = box_union(box_around(thing->x, thing->y, UNIT), box_around(place.x, place.y, UNIT));
    const IndexList *lines = lines_under(search, search->level, way);
    for (int32_t i = 0; i < lines->count; i++) {
        const Line *line = &search->level->lines.items[lines->items[i]];
        if (is_crossed_by(line, place_of(thing), place) &&
            (is_obstacle(line, obstacles_in(faulty->start, thing)) || !is_same_ground(faulty, line->front) ||
             !is_same_ground(faulty, line->back) || is_working_ceiling(search, line->front) ||
             is_working_ceiling(search, line->back)))
            return false;
    }
    return true;
}

/* Searches square rings, outwards, until none can hold a nearer place. */
bool find_nearest_place(const FaultyThing *faulty, Nudge nudge, Point *nearest) {
    bool is_far = nudge == NUDGE_FAR;
    int32_t step = is_far ? STEP_OF_A_MOVE : 1, best = INT32_MAX;
    int32_t furthest = is_far ? FURTHEST_MOVE : lesser(to_units(faulty->thing.radius) + 12, FURTHEST_NUDGE);
    for (int32_t ring = step; ring <= furthest && ring * ring < best && !is_exhausted(faulty->search); ring += step) {
        for (int32_t east = -ring; east <= ring; east += step) {
            for (int32_t north = -ring; north <= ring; north += abs(east) == ring ? step : 2 * ring) {
                Point place = point_moved(place_of(&faulty->thing), east, north);
                if (east * east + north * north < best && is_good_place(faulty, place, nudge != NUDGE_LEAST) &&
                    (!is_far || is_in_same_room(faulty, place))) {
                    best = east * east + north * north;
                    *nearest = place;
                }
            }
        }
    }
    return best != INT32_MAX;
}
