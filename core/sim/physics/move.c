#include "sim/physics/move.h"

#include "map/locate.h"
#include "sim/physics/links.h"
#include "sim/physics/position.h"
#include "sim/specials/specials.h"

static MoveResult judge_headroom(const Probe *probe) {
    const Thing *thing = probe->thing;
    if (sub(probe->ceiling, probe->floor) < thing->height)
        return MOVE_TOO_TIGHT;
    if (sub(probe->ceiling, thing->z) < thing->height)
        return MOVE_CEILING_TOO_LOW;
    return sub(probe->floor, thing->z) > MAX_STEP ? MOVE_STEP_TOO_HIGH : MOVE_OK;
}

static MoveResult judge_footing(const World *world, const Probe *probe, Gait gait) {
    const Thing *thing = probe->thing;
    bool is_pushed = gait == BY_MOMENTUM && (thing->flags & THING_FALLING || has_rule(world, RULE_BOOM_DETAILS));
    bool may_overhang =
        thing->flags & (THING_DROPOFF | THING_FLOATS) || (is_pushed && !has_rule(world, RULE_LEDGE_BLOCK));
    if (!may_overhang && sub(probe->floor, probe->dropoff) > MAX_STEP)
        return MOVE_DROP_TOO_DEEP;
    if (thing->flags & THING_FALLING &&
        sub(probe->floor, thing->z) > add(mul(thing->dx, thing->dx), mul(thing->dy, thing->dy)))
        return MOVE_STEP_TOO_HIGH;
    return MOVE_OK;
}

static int32_t line_to_blame(const Probe *probe, MoveResult result) {
    if (result == MOVE_STEP_TOO_HIGH)
        return probe->floor_line;
    if (result == MOVE_TOO_TIGHT || result == MOVE_CEILING_TOO_LOW)
        return probe->ceiling_line != NONE ? probe->ceiling_line : probe->floor_line;
    return probe->blocking_line;
}

/* MBF reports success to a player who is wedged only by lines that it already crosses, yet does not move it. */
static bool is_excused(const World *world, const Probe *probe) {
    return may_escape(world, probe) && judge_headroom(probe) != MOVE_OK &&
           (probe->ceiling_line == NONE || is_already_across(world, probe, probe->ceiling_line)) &&
           (probe->floor_line == NONE || is_already_across(world, probe, probe->floor_line));
}

static void arrive(World *world, const Probe *probe) {
    Thing *thing = edit_thing(world, probe->id);
    Point from = {thing->x, thing->y};
    thing->x = probe->x;
    thing->y = probe->y;
    thing->floor = probe->floor;
    thing->ceiling = probe->ceiling;
    thing->dropoff = probe->dropoff;
    link_checked_thing(world, probe->id, probe->sector);

    const IndexList *noted = &world->scratch->special_lines;
    for (int32_t i = noted->count - 1; i >= 0; i--) {
        const Ray *ray = &line_of(world, noted->items[i])->ray;
        Side side_left = side_of_line(ray, from.x, from.y);
        if (side_left != side_of_line(ray, thing->x, thing->y) &&
            activate_line(world, noted->items[i], probe->id, BY_WALKING, side_left))
            break;
    }
}

Move try_move(World *world, int32_t id, Fixed x, Fixed y, Gait gait) {
    Probe probe = probe_in_sector(world, id, x, y, level_sector_at(world->level, x, y));
    bool is_clear = check_position(world, &probe);
    MoveResult result = is_clear                      ? judge_headroom(&probe)
                        : probe.blocking_line != NONE ? MOVE_HIT_LINE
                                                      : MOVE_HIT_THING;
    if (result == MOVE_OK)
        result = judge_footing(world, &probe, gait);
    Move move = {result == MOVE_OK, probe.blocking_thing, line_to_blame(&probe, result), probe.ceiling_line};
    EMIT(world, MOVE_TRIED, id, probe.thing->x, probe.thing->y, x, y, probe.thing->z, result, move.blocking_thing,
         move.blocking_line);
    if (move.succeeded)
        arrive(world, &probe);
    else
        move.succeeded = is_clear && is_excused(world, &probe);
    return move;
}

bool step_thing(World *world, int32_t id, Fixed dx, Fixed dy) {
    const Thing *thing = thing_of(world, id);
    bool moved = try_move(world, id, add(thing->x, dx), add(thing->y, dy), ON_FOOT).succeeded;
    if (moved && !(thing->flags & THING_FLOATS))
        edit_thing(world, id)->z = thing->floor;
    return moved;
}
