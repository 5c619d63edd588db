#include "sim/tic.h"

#include "sim/physics/motion.h"
#include "sim/specials/movers.h"
#include "sim/things.h"

/* Whether, left alone, it would do nothing but count tics. */
static bool is_idle(const World *world, const Thing *thing) {
    return thing->exists && !(thing->dx | thing->dy | thing->dz) && !(thing->flags & THING_CHARGING) &&
           !has_rule(world, RULE_TORQUE) && (thing->z == thing->floor || !is_out_of_place(world, thing));
}

static void count_down(World *world, int32_t id) {
    Thing *thing = POOL_EDIT(world->things, id);
    int32_t thinker = thing->thinker;
    world->state.running = thinker + 1;
    thing->tics = tics_left(world, thing);
    thing->tics_from = world->state.tic + 1;
    if (!thing->tics)
        set_state(world, id, world->defs->states[thing->state].next);
    if (!is_whole_game(world) || thing->tics <= 1 || !is_idle(world, thing)) {
        wake(world, thinker);
        return;
    }
    bits_remove(&world->awake, thinker);
    set_alarm(world, thinker, thing->tics);
}

/* P_MobjThinker */
static void run_thing(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    if (!thing->exists) {
        if (is_whole_game(world))
            retire_thing(world, id);
        return;
    }
    if (thing->dx | thing->dy || has_game_flag(thing, THING_CHARGING))
        move_horizontally(world, id);
    if (!thing->exists)
        return;
    if (thing->z != thing->floor || thing->dz)
        move_vertically(world, id);
    else if (has_rule(world, RULE_TORQUE) && !thing->dx && !thing->dy && !(thing->flags & THING_SENTIENT))
        apply_torque(world, id);
    if (!thing->exists)
        return;
    if (thing->tics != FOR_EVER)
        count_down(world, id);
    else if (is_whole_game(world) && thing->flags & THING_COUNTS_AS_KILL)
        world->hooks->lie_still(world, id);
}

void run_thinkers(World *world) {
    if (is_whole_game(world))
        ring_alarms(world);
    for (int32_t thinker = 0; (thinker = bits_next(&world->awake, thinker)) != NONE; thinker++) {
        ThinkerKind kind = kind_of_thinker(world, thinker);
        bits_remove(&world->awake, thinker);
        world->state.running = thinker;
        if (kind == THINKER_THING)
            run_thing(world, index_of_thinker(world, thinker));
        else if (kind == THINKER_MOVER)
            run_mover(world, index_of_thinker(world, thinker));
        else if (is_whole_game(world) && kind == THINKER_LIGHT)
            world->hooks->run_light(world, index_of_thinker(world, thinker));
    }
    world->state.running = 0;
    world->state.tic++;
}
