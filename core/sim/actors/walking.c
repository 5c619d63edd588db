#include "sim/actors/walking.h"

#include "sim/physics/move.h"
#include "sim/specials/activate.h"

enum { EAST, NORTH_EAST, NORTH, NORTH_WEST, WEST, SOUTH_WEST, SOUTH, SOUTH_EAST };
enum { DIAGONAL = 47000, IN_LINE = 10 * UNIT, SWAP_ABOVE = 200 };

Point stride_of_monster(const World *world, const Thing *thing) {
    static const Fixed eastwards[] = {UNIT, DIAGONAL, 0, -DIAGONAL, -UNIT, -DIAGONAL, 0, DIAGONAL};
    int64_t speed = speed_of(world, type_of(world, thing));
    return (Point){wrap(speed * eastwards[thing->move_direction]),
                   wrap(speed * eastwards[(thing->move_direction + 6) % 8])};
}

/* It takes each of these for a door that it has opened, though most need a key or are Boom's. */
static bool seems_to_open(const World *world, int32_t line) {
    int32_t type = world->line_specials.items[line];
    return !(line_of(world, line)->flags & LINE_SECRET) &&
           (type == 1 || (type >= 32 && type <= 34) || type == 174 || type == 195 || type == 209 || type == 210);
}

static bool try_doors(World *world, int32_t id) {
    IndexList *noted = &world->scratch->special_lines;
    bool has_opened = false;
    if (noted->count)
        edit_thing(world, id)->move_direction = NO_DIRECTION;
    while (noted->count) {
        int32_t line = noted->items[--noted->count];
        has_opened |= seems_to_open(world, line) || is_player_body(thing_of(world, id));
        activate_line(world, line, id, BY_SWITCH, SIDE_FRONT);
    }
    return has_opened;
}

bool walk_on(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    if (thing->move_direction == NO_DIRECTION)
        return false;
    Point stride = stride_of_monster(world, thing);
    if (step_thing(world, id, stride.x, stride.y)) {
        thing->flags &= ~THING_CHANGING_HEIGHT;
        return true;
    }
    if (!(thing->flags & THING_FLOATS) || !world->state.probe.has_headroom)
        return try_doors(world, id);
    thing->z = add(thing->z, thing->z < world->state.probe.floor ? FLOAT_SPEED : -FLOAT_SPEED);
    thing->flags |= THING_CHANGING_HEIGHT;
    return true;
}

/* P_TryWalk, unless that way is none or is the one to avoid. */
static bool sets_off(World *world, int32_t id, int direction, int avoided) {
    if (direction == NO_DIRECTION || direction == avoided)
        return false;
    Thing *thing = edit_thing(world, id);
    thing->move_direction = (uint8_t)direction;
    if (!walk_on(world, id))
        return false;
    thing->move_count = (int16_t)(draw_random(world) & 15);
    return true;
}

static bool heads_for_target(World *world, int32_t id, int back) {
    const Thing *thing = thing_of(world, id), *target = thing_of(world, thing->target);
    Fixed dx = sub(target->x, thing->x), dy = sub(target->y, thing->y);
    int across = dx > IN_LINE ? EAST : dx < -IN_LINE ? WEST : NO_DIRECTION;
    int along = dy > IN_LINE ? NORTH : dy < -IN_LINE ? SOUTH : NO_DIRECTION;
    int diagonal =
        along == NORTH ? (across == EAST ? NORTH_EAST : NORTH_WEST) : (across == EAST ? SOUTH_EAST : SOUTH_WEST);
    if (across != NO_DIRECTION && along != NO_DIRECTION && sets_off(world, id, diagonal, back))
        return true;
    bool is_along_first = draw_random(world) > SWAP_ABOVE || magnitude(dy) > magnitude(dx);
    return sets_off(world, id, is_along_first ? along : across, back) ||
           sets_off(world, id, is_along_first ? across : along, back);
}

/* Towards the target; else as before; else any way; and back only as a last resort. */
void choose_direction(World *world, int32_t id) {
    int before = thing_of(world, id)->move_direction, back = before == NO_DIRECTION ? NO_DIRECTION : before ^ WEST;
    if (heads_for_target(world, id, back) || sets_off(world, id, before, NO_DIRECTION))
        return;
    bool is_anticlockwise = draw_random(world) & 1;
    for (int i = 0; i < NO_DIRECTION; i++)
        if (sets_off(world, id, is_anticlockwise ? i : SOUTH_EAST - i, back))
            return;
    if (!sets_off(world, id, back, NO_DIRECTION))
        edit_thing(world, id)->move_direction = NO_DIRECTION;
}
