#include "check/access.h"

#include "check/triggers.h"

enum { LONGEST_JUMP = 160 * UNIT, JUMP_ROUNDS = 12, REACH_DOWN = 8 * UNIT };

static const ThingType *player_type(const Site *site) {
    return &site->level->thing_types[TYPE_PLAYER];
}

static int32_t other_side(const Line *line, int32_t sector) {
    return line->front == sector ? line->back : line->front;
}

/* A plane that moves at all may be set off again, so it is taken to go anywhere. */
static bool has_opening(const Site *site, const Line *line, Fixed height, uint16_t obstacles) {
    if (is_obstacle(line, obstacles))
        return false;
    const SectorFacts *front = &site->sectors[line->front], *back = &site->sectors[line->back];
    if (front->floor_moves || back->floor_moves)
        return true;
    Fixed floor = greater(front->lowest_floor, back->lowest_floor);
    return (front->ceiling_moves || sub(front->highest_ceiling, floor) >= height) &&
           (back->ceiling_moves || sub(back->highest_ceiling, floor) >= height);
}

bool can_ever_cross(const Site *site, const Line *line, int32_t from, Fixed height, uint16_t obstacles) {
    if (!has_opening(site, line, height, obstacles))
        return false;
    const SectorFacts *here = &site->sectors[from], *there = &site->sectors[other_side(line, from)];
    return here->floor_moves || there->floor_moves || sub(there->lowest_floor, here->highest_floor) <= MAX_STEP;
}

static void enter(Site *site, int32_t sector, IndexList *waiting) {
    if (sector != NONE && !site->sectors[sector].is_walked) {
        site->sectors[sector].is_walked = true;
        LIST_PUSH(*waiting, sector);
    }
}

/* Empties `waiting`, and appends the lines that were too high to climb. */
static void walk_on(Site *site, IndexList *waiting, IndexList *climbs) {
    const Level *level = site->level;
    while (waiting->count) {
        int32_t number = waiting->items[--waiting->count];
        const Sector *sector = &level->sectors.items[number];
        for (int32_t i = 0; i < sector->line_count; i++) {
            int32_t index = level->sector_lines.items[sector->first_line + i];
            const Line *line = &level->lines.items[index];
            if (can_ever_cross(site, line, number, player_type(site)->height, LINE_IMPASSABLE))
                enter(site, other_side(line, number), waiting);
            else if (has_opening(site, line, player_type(site)->height, LINE_IMPASSABLE))
                LIST_PUSH(*climbs, index);
        }
    }
}

static bool is_launch_pad(const Site *site, int32_t sector, Fixed landing) {
    return site->sectors[sector].is_walked && sub(landing, site->sectors[sector].highest_floor) <= MAX_STEP;
}

/* Whether the edge of some walked floor that is high enough lies within a running jump. */
static bool can_jump_to(Site *site, const Line *edge, Fixed landing) {
    Box around = {sub(edge->bounds.west, LONGEST_JUMP), add(edge->bounds.east, LONGEST_JUMP),
                  sub(edge->bounds.south, LONGEST_JUMP), add(edge->bounds.north, LONGEST_JUMP)};
    const IndexList *near = lines_under(site, site->level, around);
    for (int32_t i = 0; i < near->count; i++) {
        const Line *line = &site->level->lines.items[near->items[i]];
        if (has_opening(site, line, player_type(site)->height, LINE_IMPASSABLE) &&
            (is_launch_pad(site, line->front, landing) || is_launch_pad(site, line->back, landing)))
            return true;
    }
    return false;
}

static void jump_on(Site *site, IndexList *waiting, IndexList *climbs) {
    int32_t kept = 0;
    for (int32_t i = 0; i < climbs->count; i++) {
        const Line *line = &site->level->lines.items[climbs->items[i]];
        int32_t top = site->sectors[line->front].is_walked ? line->back : line->front;
        if (site->sectors[top].is_walked)
            continue;
        if (can_jump_to(site, line, site->sectors[top].lowest_floor))
            enter(site, top, waiting);
        else
            climbs->items[kept++] = climbs->items[i];
    }
    climbs->count = kept;
}

/* Besides the start: teleport exits, and wherever there is a pick-up, since mappers put those where players go. */
static void enter_known_places(Site *site, IndexList *waiting) {
    for (int32_t game = 0; game < site->games.count && site->games.items[game].engine == ENGINE_VANILLA; game++) {
        const World *world = site_bench(site, site->games.items[game])->start;
        for (int32_t id = 0; id < world->things.count; id++) {
            const Thing *thing = thing_of(world, id);
            if (thing->exists && (id == world->state.player || thing->flags & THING_PICKUP ||
                                  type_of(world, thing)->editor_number == TELEPORT_EXIT))
                enter(site, thing->sector, waiting);
        }
    }
}

void find_walked_sectors(Site *site) {
    IndexList waiting = {0}, climbs = {0};
    enter_known_places(site, &waiting);
    for (int round = 0; waiting.count; round++) {
        walk_on(site, &waiting, &climbs);
        if (round < JUMP_ROUNDS)
            jump_on(site, &waiting, &climbs);
    }
    free(waiting.items);
    free(climbs.items);
}

bool can_stand(Site *site, const World *world, Point place, Clearance *clearance) {
    *clearance = clearance_at(site, world, place, player_type(site)->radius, LINE_IMPASSABLE);
    return !clearance->is_obstructed && has_room(clearance, player_type(site)->height) &&
           site->sectors[clearance->floor_sector].is_walked && is_inside(site, world->level, clearance->sector, place);
}

bool can_be_placed(Site *site, const World *world, Point place) {
    Clearance clearance;
    if (!can_stand(site, world, place, &clearance) || clearance.floor_line != NONE)
        return false;
    IndexList solids = {0};
    Box box = box_around(place.x, place.y, player_type(site)->radius);
    things_under(site, world, box, world->state.player, THING_SOLID, &solids);
    free(solids.items);
    return !solids.count;
}

/* The heights at which the player's feet can be at a place, as the floors there move. False if there are none. */
static bool find_foothold(Site *site, const World *world, Point place, Fixed *lowest, Fixed *highest) {
    Clearance clearance = clearance_at(site, world, place, player_type(site)->radius, LINE_IMPASSABLE);
    if (clearance.is_obstructed)
        return false;
    *lowest = site->sectors[clearance.sector].lowest_floor;
    *highest = INT32_MIN;
    Fixed ceiling = INT32_MAX;
    for (int32_t i = -1; i < 2 * site->crossed.count; i++) {
        const Line *line = i < 0 ? NULL : line_of(world, site->crossed.items[i / 2]);
        const SectorFacts *facts = &site->sectors[!line ? clearance.sector : i % 2 ? line->back : line->front];
        *lowest = greater(*lowest, facts->lowest_floor);
        ceiling = lesser(ceiling, facts->highest_ceiling);
        if (facts->is_walked)
            *highest = greater(*highest, facts->highest_floor);
    }
    return *highest >= *lowest && sub(ceiling, *lowest) >= player_type(site)->height &&
           is_inside(site, world->level, clearance.sector, place);
}

Reach reach_of(Site *site, const World *world, const Thing *item, Fixed z) {
    enum { SAMPLES = 4, JUMP_SAMPLES = 7 };
    int32_t span = to_units(add(item->radius, player_type(site)->radius)) - 1;
    Reach reach = OUT_OF_REACH;
    for (int32_t east = -JUMP_SAMPLES; east <= JUMP_SAMPLES; east++) {
        for (int32_t north = -JUMP_SAMPLES; north <= JUMP_SAMPLES; north++) {
            bool touches = abs(east) <= SAMPLES && abs(north) <= SAMPLES;
            Point place = point_moved(place_of(item), east * span / SAMPLES, north * span / SAMPLES);
            Fixed lowest, highest;
            if ((!touches && reach != OUT_OF_REACH) || !find_foothold(site, world, place, &lowest, &highest) ||
                sub(z, highest) > player_type(site)->height)
                continue;
            if (touches && sub(lowest, z) <= REACH_DOWN)
                return WITHIN_REACH;
            reach = REACHED_BY_JUMPING;
        }
    }
    return reach;
}
