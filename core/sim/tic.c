#include "sim/tic.h"

#include "sim/damage.h"
#include "sim/physics/motion.h"
#include "sim/specials/forces.h"
#include "sim/specials/movers.h"
#include "sim/things.h"

static bool stands_on_deadly_floor(const World *world, const Thing *thing) {
    return has_rule(world, RULE_MBF21_TYPES) && thing->z == thing->floor &&
           (thing->flags & (THING_SHOOTABLE | THING_FLOATS)) == THING_SHOOTABLE &&
           sector_of(world, thing->sector)->type.number & SECTOR_KILLS_MONSTERS && !is_player_body(thing);
}

static bool may_tip(const Thing *thing) {
    return thing->flags & THING_FALLING || thing->gear ||
           (thing->z > thing->dropoff && !(thing->flags & THING_NO_GRAVITY));
}

/* Whether, left alone, it would do nothing but count tics. */
static bool is_idle(const World *world, const Thing *thing) {
    if (!thing->exists || thing->dx | thing->dy | thing->dz || thing->flags & THING_CHARGING)
        return false;
    if (thing->z != thing->floor)
        return !is_out_of_place(world, thing);
    if (!has_rule(world, RULE_FRIENDS))
        return true;
    return (is_sentient(thing) || (thing->traits & TRAIT_ARMED && !(has_rule(world, RULE_TORQUE) && may_tip(thing)))) &&
           !stands_on_deadly_floor(world, thing);
}

/* For a lifeless thing at rest on its floor. */
static void lie_lifeless(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    if (has_game_rule(world, GAME_MBF_MONSTERS) && !(thing->traits & TRAIT_ARMED))
        POOL_EDIT(world->things, id)->traits |= TRAIT_ARMED;
    if (!has_rule(world, RULE_TORQUE))
        return;
    apply_torque(world, id);
    if (is_whole_game(world) && thing->flags & THING_NO_BLOCKMAP && may_tip(thing)) /* no moving floor would wake it */
        wake(world, thing->thinker);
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
    if (has_game_trait(thing, TRAIT_INERT))
        return;
    if (thing->dx | thing->dy || has_game_flag(thing, THING_CHARGING))
        move_horizontally(world, id);
    if (!thing->exists)
        return;
    if (thing->z != thing->floor || thing->dz)
        move_vertically(world, id);
    else if (!thing->dx && !thing->dy && !is_sentient(thing))
        lie_lifeless(world, id);
    if (thing->exists && stands_on_deadly_floor(world, thing))
        damage_thing(world, id, NONE, NONE, FATAL_DAMAGE);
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
        else if (has_boom_types(world) && kind == THINKER_FORCES)
            run_forces(world);
    }
    world->state.running = 0;
    world->state.tic++;
}
