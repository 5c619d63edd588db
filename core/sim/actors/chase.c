#include "sim/actors/chase.h"

#include "sim/actors/walking.h"
#include "sim/physics/sight.h"

enum { ANGLE_45_SHIFT = 29, USUAL_RADIUS = 20 * UNIT };
/* In whole units. */
enum { POINT_BLANK = 64, EAGERNESS_WITHOUT_MELEE = 128, SHORT_RANGE = 896, FIST_RANGE = 196 };
enum { MOST_RELUCTANCE = 200, MOST_RELUCTANCE_IF_KEEN = 160 };

bool is_in_melee_range(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id), *target = target_of(world, thing);
    return target &&
           distance_between(thing, target) <
               add(type_of(world, thing)->melee_range, sub(type_of(world, target)->radius, USUAL_RADIUS)) &&
           can_see(world, id, thing->target);
}

/* P_CheckMissileRange. The further its target, the less likely. */
static bool decides_to_fire(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    const ThingType *type = type_of(world, thing);
    bool retaliates = thing->flags & THING_JUST_HIT;
    if ((!retaliates && thing->reaction_time) || !can_see(world, id, thing->target))
        return false;
    thing->flags &= ~THING_JUST_HIT;
    if (retaliates)
        return true;
    int32_t allowance = POINT_BLANK + (type->melee_state ? 0 : EAGERNESS_WITHOUT_MELEE);
    int32_t distance = to_units(sub(distance_between(thing, target_of(world, thing)), from_units(allowance)));
    if ((type->traits & TRAIT_SHORT_MISSILE_RANGE && distance > SHORT_RANGE) ||
        (type->traits & TRAIT_PREFERS_MELEE && distance < FIST_RANGE))
        return false;
    int32_t reluctance = type->traits & TRAIT_HALVES_RANGE ? distance >> 1 : distance;
    return draw_random(world) >=
           lesser(reluctance, type->traits & TRAIT_FIRES_OFTEN ? MOST_RELUCTANCE_IF_KEEN : MOST_RELUCTANCE);
}

static void count_off(const World *world, Thing *thing) {
    const Thing *target = target_of(world, thing);
    thing->reaction_time = (int16_t)(thing->reaction_time - (thing->reaction_time != 0));
    if (thing->threshold)
        thing->threshold = (int16_t)(target && target->health > 0 ? thing->threshold - 1 : 0);
}

static void turn_to_direction(Thing *thing) {
    if (thing->move_direction == NO_DIRECTION)
        return;
    thing->angle &= ~(ANGLE_45 - 1);
    int32_t excess = (int32_t)(thing->angle - ((Angle)thing->move_direction << ANGLE_45_SHIFT));
    thing->angle += excess > 0 ? 0 - ANGLE_45 : excess < 0 ? ANGLE_45 : 0;
}

static bool attacks(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    const ThingType *type = type_of(world, thing);
    if (type->melee_state && is_in_melee_range(world, id)) {
        set_state(world, id, type->melee_state);
        thing->flags |= type->missile_state ? 0 : THING_JUST_HIT;
        return true;
    }
    if (!type->missile_state || (thing->move_count && !has_fast_monsters(world)) || !decides_to_fire(world, id))
        return false;
    set_state(world, id, type->missile_state);
    thing->flags |= THING_JUST_ATTACKED;
    return true;
}

static bool finds_another_player(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    return world->game->options.is_netgame && !thing->threshold && !can_see(world, id, thing->target) &&
           look_for_players(world, id, true);
}

void chase(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    count_off(world, thing);
    turn_to_direction(thing);
    if (thing->target == NONE || !(target_of(world, thing)->flags & THING_SHOOTABLE)) {
        if (!look_for_players(world, id, true))
            set_state(world, id, type_of(world, thing)->spawn_state);
    } else if (thing->flags & THING_JUST_ATTACKED) {
        thing->flags &= ~THING_JUST_ATTACKED;
        if (!has_fast_monsters(world))
            choose_direction(world, id);
    } else if (!attacks(world, id) && !finds_another_player(world, id)) {
        thing->move_count = (int16_t)(thing->move_count - 1);
        if ((thing->move_count < 0 || !walk_on(world, id)) && thing->target != NONE)
            choose_direction(world, id);
        if (type_of(world, thing)->active_sound) /* whether to growl */
            draw_random(world);
    }
}
