#include "check/search/access.h"

#include "check/search/trial.h"

#include "check/search/triggers.h"

enum { LONGEST_JUMP = 160 * UNIT, JUMP_ROUNDS = 12, REACH_DOWN = 8 * UNIT };

static const ThingType *player_type(const MapSearch *search) {
    return &search->defs->types[TYPE_PLAYER];
}

static int32_t other_side(const Line *line, int32_t sector) {
    return line->front == sector ? line->back : line->front;
}

/* A plane that moves at all may be set off again, so it is taken to go anywhere. */
static bool has_opening(const MapSearch *search, const Line *line, Fixed height, uint16_t obstacles) {
    if (is_obstacle(line, obstacles))
        return false;
    const SectorFacts *front = &search->sectors[line->front], *back = &search->sectors[line->back];
    if (front->floor_moves || back->floor_moves)
        return true;
    Fixed floor = greater(front->lowest_floor, back->lowest_floor);
    return (front->ceiling_moves || sub(front->highest_ceiling, floor) >= height) &&
           (back->ceiling_moves || sub(back->highest_ceiling, floor) >= height);
}

bool can_ever_cross(const MapSearch *search, const Line *line, int32_t from, Fixed height, uint16_t obstacles) {
    if (!has_opening(search, line, height, obstacles))
        return false;
    const SectorFacts *here = &search->sectors[from], *there = &search->sectors[other_side(line, from)];
    return here->floor_moves || there->floor_moves || sub(there->lowest_floor, here->highest_floor) <= MAX_STEP;
}

static void enter(MapSearch *search, int32_t sector, IndexList *waiting) {
    if (sector != NONE && !search->sectors[sector].is_walked) {
        search->sectors[sector].is_walked = true;
        LIST_PUSH(*waiting, sector);
    }
}

/* Empties `waiting`, and appends the lines that were too high to climb. */
static void walk_on(MapSearch *search, IndexList *waiting, IndexList *climbs) {
    const Level *level = search->level;
    while (waiting->count) {
        int32_t number = waiting->items[--waiting->count];
        const Sector *sector = &level->sectors.items[number];
        for (int32_t i = 0; i < sector->line_count; i++) {
            int32_t index = level->sector_lines.items[sector->first_line + i];
            const Line *line = &level->lines.items[index];
            if (can_ever_cross(search, line, number, player_type(search)->height, LINE_IMPASSABLE))
                enter(search, other_side(line, number), waiting);
            else if (has_opening(search, line, player_type(search)->height, LINE_IMPASSABLE))
                LIST_PUSH(*climbs, index);
        }
    }
}

static bool is_launch_pad(const MapSearch *search, int32_t sector, Fixed landing) {
    return search->sectors[sector].is_walked && sub(landing, search->sectors[sector].highest_floor) <= MAX_STEP;
}

/* Whether the edge of some walked floor that is high enough lies within a running jump. */
static bool can_jump_to(MapSearch *search, const Line *edge, Fixed landing) {
    Box around = {sub(edge->bounds.west, LONGEST_JUMP), add(edge->bounds.east, LONGEST_JUMP),
                  sub(edge->bounds.south, LONGEST_JUMP), add(edge->bounds.north, LONGEST_JUMP)};
    const IndexList *near = lines_under(search, search->level, around);
    for (int32_t i = 0; i < near->count; i++) {
        const Line *line = &search->level->lines.items[near->items[i]];
        if (has_opening(search, line, player_type(search)->height, LINE_IMPASSABLE) &&
            (is_launch_pad(search, line->front, landing) || is_launch_pad(search, line->back, landing)))
            return true;
    }
    return false;
}

static void jump_on(MapSearch *search, IndexList *waiting, IndexList *climbs) {
    int32_t kept = 0;
    for (int32_t i = 0; i < climbs->count; i++) {
        const Line *line = &search->level->lines.items[climbs->items[i]];
        int32_t top = search->sectors[line->front].is_walked ? line->back : line->front;
        if (search->sectors[top].is_walked)
            continue;
        if (can_jump_to(search, line, search->sectors[top].lowest_floor))
            enter(search, top, waiting);
        else
            climbs->items[kept++] = climbs->items[i];
    }
    climbs->count = kept;
}

/* Besides the start: teleport exits, and wherever there is a pick-up, since mappers put those where players go. */
static void enter_known_places(MapSearch *search, IndexList *waiting) {
    for (int32_t mode = 0; mode < search->modes.count && search->modes.items[mode].engine == ENGINE_VANILLA; mode++) {
        const World *world = worlds_for(search, search->modes.items[mode])->start;
        for (int32_t id = 0; id < world->things.count; id++) {
            const Thing *thing = thing_of(world, id);
            if (thing->exists && (id == first_player(world) || thing->flags & THING_COLLECTABLE ||
                                  type_of(world, thing)->editor_number == TELEPORT_EXIT))
                enter(search, thing->sector, waiting);
        }
    }
}

void find_walked_sectors(MapSearch *search) {
    IndexList waiting = {0}, climbs = {0};
    enter_known_places(search, &waiting);
    for (int round = 0; waiting.count; round++) {
        walk_on(search, &waiting, &climbs);
        if (round < JUMP_ROUNDS)
            jump_on(search, &waiting, &climbs);
    }
    free(waiting.items);
    free(climbs.items);
}

bool can_stand(MapSearch *search, const World *world, Point place, Clearance *clearance) {
    *clearance = clearance_at(search, world, place, player_type(search)->radius, LINE_IMPASSABLE);
    return !clearance->is_obstructed && has_room(clearance, player_type(search)->height) &&
           search->sectors[clearance->floor_sector].is_walked &&
           is_inside(search, world->level, clearance->sector, place);
}

bool can_be_placed(MapSearch *search, const World *world, Point place) {
    Clearance clearance;
    if (!can_stand(search, world, place, &clearance) || clearance.floor_line != NONE)
        return false;
    IndexList solids = {0};
    Box box = box_around(place.x, place.y, player_type(search)->radius);
    things_under(search, world, box, first_player(world), THING_SOLID, &solids);
    free(solids.items);
    return !solids.count;
}

/* The heights at which the player's feet can be at a place, as the floors there move. False if there are none. */
static bool find_foothold(MapSearch *search, const World *world, Point place, Fixed *lowest, Fixed *highest) {
    Clearance clearance = clearance_at(search, world, place, player_type(search)->radius, LINE_IMPASSABLE);
    if (clearance.is_obstructed)
        return false;
    *lowest = search->sectors[clearance.sector].lowest_floor;
    *highest = INT32_MIN;
    Fixed ceiling = INT32_MAX;
    for (int32_t i = -1; i < 2 * search->crossed.count; i++) {
        const Line *line = i < 0 ? NULL : line_of(world, search->crossed.items[i / 2]);
        const SectorFacts *facts = &search->sectors[!line ? clearance.sector : i % 2 ? line->back : line->front];
        *lowest = greater(*lowest, facts->lowest_floor);
        ceiling = lesser(ceiling, facts->highest_ceiling);
        if (facts->is_walked)
            *highest = greater(*highest, facts->highest_floor);
    }
    return *highest >= *lowest && sub(ceiling, *lowest) >= player_type(search)->height &&
           is_inside(search, world->level, clearance.sector, place);
}

Reach reach_of(MapSearch *search, const World *world, const Thing *item, Fixed z) {
    enum { SAMPLES = 4, JUMP_SAMPLES = 7 };
    int32_t span = to_units(add(item->radius, player_type(search)->radius)) - 1;
    Reach reach = OUT_OF_REACH;
    for (int32_t east = -JUMP_SAMPLES; east <= JUMP_SAMPLES; east++) {
        for (int32_t north = -JUMP_SAMPLES; north <= JUMP_SAMPLES; north++) {
            bool touches = abs(east) <= SAMPLES && abs(north) <= SAMPLES;
            Point place = point_moved(place_of(item), east * span / SAMPLES, north * span / SAMPLES);
            Fixed lowest, highest;
            if ((!touches && reach != OUT_OF_REACH) || !find_foothold(search, world, place, &lowest, &highest) ||
                sub(z, highest) > player_type(search)->height)
                continue;
            if (touches && sub(lowest, z) <= REACH_DOWN)
                return WITHIN_REACH;
            reach = REACHED_BY_JUMPING;
        }
    }
    return reach;
}
