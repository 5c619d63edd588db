#include "proof/finding/ground.h"

#include "map/locate.h"
#include "sim/things.h"

#include <math.h>

int32_t distance_apart(Point a, Point b) {
    double dx = ((double)a.x - b.x) / UNIT, dy = ((double)a.y - b.y) / UNIT;
    return (int32_t)sqrt(dx * dx + dy * dy);
}

static Box players_box(const World *world, Point place) {
    return box_around(place.x, place.y, world->defs->types[TYPE_PLAYER].radius);
}

static bool meets_a_thing(const World *world, Box box, uint32_t excusing_flags) {
    BlockRange blocks = blocks_under(world->blockmap, &box, MAX_RADIUS);
    for (int32_t column = blocks.west; column <= blocks.east; column++) {
        for (int32_t row = blocks.south; row <= blocks.north; row++) {
            int32_t id = world->block_things.items[block_index(world->blockmap, column, row)];
            for (; id != NONE; id = thing_of(world, id)->block_next) {
                const Thing *thing = thing_of(world, id);
                Box its_box = box_of(thing);
                if (thing->flags & THING_SOLID && !(thing->flags & excusing_flags) && id != first_player(world) &&
                    boxes_overlap(&box, &its_box))
                    return true;
            }
        }
    }
    return false;
}

static void stand_in(Ground *ground, Fixed *ceiling, const World *world, int32_t sector, const bool *is_door) {
    if (sector_of(world, sector)->floor > ground->floor) {
        ground->floor = sector_of(world, sector)->floor;
        ground->floor_sector = sector;
    }
    if (!is_door || !is_door[sector])
        *ceiling = lesser(*ceiling, sector_of(world, sector)->ceiling);
}

Ground ground_at(const World *world, Point place, const bool *is_door) {
    Ground ground = {.sector = level_sector_at(world->level, place.x, place.y), .floor = INT32_MIN};
    Box box = players_box(world, place);
    Fixed ceiling = INT32_MAX;
    stand_in(&ground, &ceiling, world, ground.sector, is_door);
    NearLines near = lines_near(&world->level->blockmap, &box);
    for (int32_t index; (index = next_near_line(&near)) != NONE;) {
        const Line *line = line_of(world, index);
        if (!box_crosses_line(&box, line))
            continue;
        if (line->back == NONE || line->flags & LINE_IMPASSABLE)
            return ground;
        stand_in(&ground, &ceiling, world, line->front, is_door);
        stand_in(&ground, &ceiling, world, line->back, is_door);
    }
    ground.fits = (int64_t)ceiling - ground.floor >= world->defs->types[TYPE_PLAYER].height &&
                  !meets_a_thing(world, box, THING_COUNTS_AS_KILL | THING_FLOATS);
    return ground;
}

bool can_start_at(const World *world, Point place) {
    Ground ground = ground_at(world, place, NULL);
    return ground.fits && sub(ground.floor, sector_of(world, ground.sector)->floor) <= MAX_STEP &&
           !meets_a_thing(world, players_box(world, place), 0);
}

bool path_crosses(const Line *line, Point from, Point to) {
    Point start = line_start(line);
    return (turn_towards(start, line->end, from) < 0) != (turn_towards(start, line->end, to) < 0) &&
           (turn_towards(from, to, start) < 0) != (turn_towards(from, to, line->end) < 0);
}

bool is_walled_off(const World *world, Point from, Point to) {
    Box between = box_between(from, to);
    NearLines near = lines_near(&world->level->blockmap, &between);
    for (int32_t index; (index = next_near_line(&near)) != NONE;) {
        const Line *line = line_of(world, index);
        if (path_crosses(line, from, to) &&
            (line->back == NONE || gap_at_line(world, line).top <= gap_at_line(world, line).bottom))
            return true;
    }
    return false;
}
