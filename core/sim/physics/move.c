#include "sim/physics/move.h"

#include "map/locate.h"
#include "sim/physics/links.h"
#include "sim/physics/position.h"
#include "sim/specials/activate.h"

static MoveResult judge_headroom(const Thing *thing, const Probe *probe) {
    if (sub(probe->ceiling, probe->floor) < thing->height)
        return MOVE_TOO_TIGHT;
    if (has_game_flag(thing, THING_IGNORES_STEPS))
        return MOVE_OK;
    if (sub(probe->ceiling, thing->z) < thing->height)
        return MOVE_CEILING_TOO_LOW;
    return sub(probe->floor, thing->z) > MAX_STEP ? MOVE_STEP_TOO_HIGH : MOVE_OK;
}

/* Under MBF's own rules for ledges, for a monster that is not being pushed. */
static bool dares_to_go(World *world, const Thing *thing, Gait gait) {
    enum { HIGHEST_LEAP = 128 * UNIT };
    Probe *probe = &world->state.probe;
    const Thing *target = thing_if_any(world, thing->target);
    if (gait == LEAPING && sub(probe->floor, probe->dropoff) <= HIGHEST_LEAP && target && target->z <= probe->dropoff) {
        probe->has_leapt = !(thing->flags & THING_NO_GRAVITY) && sub(thing->z, probe->floor) > MAX_STEP;
        return true;
    }
    if (has_game_rule(world, GAME_MONSTERS_CLIMB))
        return sub(thing->floor, probe->floor) <= MAX_STEP && sub(thing->dropoff, probe->dropoff) <= MAX_STEP;
    return sub(probe->floor, probe->dropoff) <= MAX_STEP;
}

static bool is_stopped_by_ledge(World *world, const Thing *thing, Gait gait) {
    const Probe *probe = &world->state.probe;
    if (thing->flags & (THING_DROPOFF | THING_FLOATS))
        return false;
    bool is_held = has_rule(world, RULE_LEDGE_BLOCK) &&
                   !(has_rule(world, RULE_MBF21_TYPES) && has_game_trait(thing, TRAIT_CARRIED));
    if (!is_held && gait != BY_MOMENTUM && has_game_rule(world, GAME_MONSTERS_MIND_LEDGES))
        return !dares_to_go(world, thing, gait);
    bool is_pushed = gait != ON_FOOT && (thing->flags & THING_FALLING || has_rule(world, RULE_PUSHED_OFF_LEDGES));
    return (is_held || !is_pushed) && sub(probe->floor, probe->dropoff) > MAX_STEP;
}

static MoveResult judge_footing(World *world, const Thing *thing, Gait gait) {
    enum { HIGHEST_BOUNCE_STEP = 16 * UNIT };
    const Probe *probe = &world->state.probe;
    if (is_stopped_by_ledge(world, thing, gait))
        return MOVE_DROP_TOO_DEEP;
    if (has_game_flag(thing, THING_BOUNCES) && !(thing->flags & (THING_MISSILE | THING_NO_GRAVITY)) &&
        !is_sentient(thing) && sub(probe->floor, thing->z) > HIGHEST_BOUNCE_STEP)
        return MOVE_STEP_TOO_HIGH;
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
    return may_escape(world, probe) && judge_headroom(thing_of(world, probe->id), probe) != MOVE_OK &&
           (probe->ceiling_line == NONE || is_already_across(world, probe, probe->ceiling_line)) &&
           (probe->floor_line == NONE || is_already_across(world, probe, probe->floor_line));
}

/* Last noted first. A teleport starts a new list, which cancels the rest of this one. */
static void cross_special_lines(World *world, int32_t id, Point from) {
    const Thing *thing = thing_of(world, id);
    IndexList *noted = &world->scratch->special_lines;
    while (noted->count) {
        int32_t line = noted->items[--noted->count];
        Side side_left = side_of_line(&line_of(world, line)->ray, from.x, from.y);
        if (side_left != side_of_line(&line_of(world, line)->ray, thing->x, thing->y))
            activate_line(world, line, id, BY_WALKING, side_left);
    }
}

/* Whether the check that has just passed listed every line that the thing's box crosses, and no other. */
static bool saw_whole_box(const World *world, const Thing *thing, int32_t id) {
    return !is_whole_game(world) ||
           (!(thing->flags & THING_NO_CLIP) && world->state.probe.id == id && !world->state.probe.was_overwritten &&
            world->scratch->special_lines.count <= SPECIAL_LINES_LIMIT);
}

static void arrive(World *world, int32_t id, Fixed x, Fixed y) {
    const Probe *probe = &world->state.probe;
    Thing *thing = edit_thing(world, id);
    Point from = {thing->x, thing->y};
    thing->x = x;
    thing->y = y;
    thing->floor = probe->floor;
    thing->ceiling = probe->ceiling;
    thing->dropoff = probe->dropoff;
    if (saw_whole_box(world, thing, id))
        link_checked_thing(world, id, probe->sector);
    else
        link_thing(world, id);
    if (!has_game_flag(thing, THING_IGNORES_STEPS | THING_NO_CLIP))
        cross_special_lines(world, id, from);
}

static MoveResult judge_place(World *world, const Thing *thing, Gait gait) {
    if (has_game_flag(thing, THING_NO_CLIP))
        return MOVE_OK;
    MoveResult result = judge_headroom(thing, &world->state.probe);
    world->state.probe.has_headroom = result != MOVE_TOO_TIGHT;
    return result == MOVE_OK ? judge_footing(world, thing, gait) : result;
}

bool try_move(World *world, int32_t id, Fixed x, Fixed y, Gait gait) {
    const Thing *thing = thing_of(world, id);
    Probe *probe = begin_probe(world, id, x, y, level_sector_at(world->level, x, y));
    bool is_clear = check_position(world);
    MoveResult result = is_clear                        ? judge_place(world, thing, gait)
                        : probe->blocking_thing != NONE ? MOVE_HIT_THING
                                                        : MOVE_HIT_LINE;
    probe->blocking_line = line_to_blame(probe, result);
    EMIT(world, MOVE_TRIED, id, thing->x, thing->y, x, y, thing->z, result, probe->blocking_thing,
         probe->blocking_line);
    if (result != MOVE_OK)
        return is_clear && is_excused(world, probe);
    arrive(world, id, x, y);
    return true;
}

bool step_thing(World *world, int32_t id, Fixed dx, Fixed dy) {
    const Thing *thing = thing_of(world, id);
    bool moved = try_move(world, id, add(thing->x, dx), add(thing->y, dy), ON_FOOT);
    if (moved && !(thing->flags & THING_FLOATS))
        edit_thing(world, id)->z = thing->floor;
    return moved;
}
