/* How a tic's momentum is cut into moves. A box 12 wide that moves 20 at a time leaves gaps, and a wall that lies in
 * a gap is never touched: this is why a mancubus's fireball can cross one. */
#include "sim/physics/bouncing.h"
#include "sim/physics/impacts.h"
#include "sim/physics/motion.h"

enum { MAX_MOMENTUM = 30 * UNIT, HALVE_ABOVE = MAX_MOMENTUM / 2, CONSOLE_LONGEST_STEP = 16 * UNIT };

static bool take_step(World *world, int32_t id, Fixed dx, Fixed dy) {
    Thing *thing = edit_thing(world, id);
    bool has_moved = try_move(world, id, add(thing->x, dx), add(thing->y, dy), BY_MOMENTUM);
    if (has_moved)
        return true;
    if (has_rule(world, RULE_FRICTION_FOR_ALL) && bounce_off_wall(world, id))
        return false;
    if (is_player_body(thing))
        slide(world, id);
    else if (thing->flags & THING_MISSILE)
        stop_missile(world, id, world->state.probe.blocking_thing, world->state.probe.blocking_line);
    else
        thing->dx = thing->dy = 0;
    return false;
}

static void step_as_doom(World *world, int32_t id, const Thing *thing) {
    Fixed dx = thing->dx, dy = thing->dy;
    /* Only positive momentum is tested, so a move to the south or west is never halved. */
    bool halves = dx > HALVE_ABOVE || dy > HALVE_ABOVE;
    if (has_rule(world, RULE_HALVE_BOTH_WAYS))
        halves = magnitude(dx) > HALVE_ABOVE || magnitude(dy) > HALVE_ABOVE;
    EMIT(world, MOVE_PLANNED, id, thing->x, thing->y, dx, dy, halves ? 2 : 1);
    if (!halves) {
        take_step(world, id, dx, dy);
        return;
    }
    take_step(world, id, dx / 2, dy / 2);
    if (thing->exists) /* even if the first half failed */
        take_step(world, id, dx >> 1, dy >> 1);
}

/* Steps shorter than the thing's radius leave no gap. */
static void step_as_zdoom(World *world, int32_t id, const Thing *thing) {
    int64_t dx = thing->dx, dy = thing->dy;
    Fixed longest = thing->radius > UNIT ? greater(thing->radius - UNIT, UNIT) : MAX_MOMENTUM;
    Fixed span = greater(magnitude(thing->dx), magnitude(thing->dy));
    int32_t steps = span <= longest ? 1 : 1 + span / longest;
    Point start = {thing->x, thing->y};
    EMIT(world, MOVE_PLANNED, id, start.x, start.y, thing->dx, thing->dy, steps);
    for (int32_t step = 1; step <= steps; step++) {
        Point goal = {wrap(start.x + dx * step / steps), wrap(start.y + dy * step / steps)};
        if (!take_step(world, id, sub(goal.x, thing->x), sub(goal.y, thing->y)) || thing->x != goal.x ||
            thing->y != goal.y)
            return;
    }
}

/* Both signs are halved, but only down to 16, which is still wider than a fireball. */
static void step_as_console(World *world, int32_t id, const Thing *thing) {
    Fixed dx = thing->dx & ~7, dy = thing->dy & ~7;
    int32_t steps = 1;
    for (; magnitude(dx) > CONSOLE_LONGEST_STEP || magnitude(dy) > CONSOLE_LONGEST_STEP; steps *= 2) {
        dx >>= 1;
        dy >>= 1;
    }
    EMIT(world, MOVE_PLANNED, id, thing->x, thing->y, thing->dx, thing->dy, steps);
    while (steps && take_step(world, id, dx, dy))
        steps--;
}

void move_by_momentum(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    if (has_rule(world, RULE_CONSOLE_STEPS | RULE_DOOM64_STEPS) && thing->flags & THING_MISSILE) {
        step_as_console(world, id, thing);
        return;
    }
    thing->dx = clamp(thing->dx, -MAX_MOMENTUM, MAX_MOMENTUM);
    thing->dy = clamp(thing->dy, -MAX_MOMENTUM, MAX_MOMENTUM);
    if (has_rule(world, RULE_ZDOOM_STEPS)) {
        step_as_zdoom(world, id, thing);
        return;
    }
    step_as_doom(world, id, thing);
}
