#include "sim/actors/chase.h"

#include "sim/actors/effects.h"
#include "sim/actors/walking.h"
#include "sim/physics/sight.h"

enum { ANGLE_45_SHIFT = 29, USUAL_RADIUS = 20 * UNIT };
/* In whole units. */
enum { POINT_BLANK = 64, EAGERNESS_WITHOUT_MELEE = 128, SHORT_RANGE = 896, FIST_RANGE = 196 };
enum { MOST_RELUCTANCE = 200, MOST_RELUCTANCE_IF_KEEN = 160, DEFECT_ABOVE = 128 };

bool is_within_reach(World *world, int32_t id, Fixed reach) {
    const Thing *thing = thing_of(world, id), *target = target_of(world, thing);
    return target && distance_between(thing, target) < add(reach, sub(type_of(world, target)->radius, USUAL_RADIUS)) &&
           !are_friends(thing, target) && can_see(world, id, thing->target);
}

bool is_in_melee_range(World *world, int32_t id) {
    return is_within_reach(world, id, type_of(world, thing_of(world, id))->melee_range);
}

bool would_hit_friend(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id), *target = target_of(world, thing);
    if (!is_friend(thing) || !target)
        return false;
    take_aim(world, id, direction_between(thing, target), distance_between(thing, target));
    const Thing *met = thing_if_any(world, world->game->aimed_thing);
    return met && met != target && is_friend(met);
}

/* A friend that another has hurt fires back only at times. */
static bool fires_back(World *world, const Thing *thing, const Thing *target) {
    if (!is_friend(thing))
        return true;
    if (target->health <= 0 || !is_friend(target))
        return target->health > 0;
    if (is_player_body(target) && !has_game_rule(world, GAME_NO_INFIGHTING))
        return true;
    return (is_player_body(target) || !(target->flags & THING_JUST_HIT)) &&
           draw_random(world, RANDOM_DEFECTION) > DEFECT_ABOVE;
}

/* P_CheckMissileRange. The further its target, the less likely. */
static bool decides_to_fire(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    const ThingType *type = type_of(world, thing);
    bool retaliates = thing->flags & THING_JUST_HIT;
    if ((!retaliates && (thing->reaction_time || are_friends(thing, target_of(world, thing)))) ||
        !can_see(world, id, thing->target))
        return false;
    thing->flags &= ~THING_JUST_HIT;
    if (retaliates)
        return fires_back(world, thing, target_of(world, thing));
    int32_t allowance = POINT_BLANK + (type->melee_state ? 0 : EAGERNESS_WITHOUT_MELEE);
    int32_t distance = to_units(sub(distance_between(thing, target_of(world, thing)), from_units(allowance)));
    if ((thing->traits & TRAIT_SHORT_MISSILE_RANGE && distance > SHORT_RANGE) ||
        (thing->traits & TRAIT_PREFERS_MELEE && distance < FIST_RANGE))
        return false;
    int32_t reluctance = thing->traits & TRAIT_HALVES_RANGE ? distance >> 1 : distance;
    return draw_random(world, RANDOM_URGE_TO_FIRE) >=
               lesser(reluctance, thing->traits & TRAIT_FIRES_OFTEN ? MOST_RELUCTANCE_IF_KEEN : MOST_RELUCTANCE) &&
           !would_hit_friend(world, id);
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

static bool is_content_with_target(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id), *target = target_of(world, thing);
    if (!target || target->health <= 0)
        return false;
    if (!has_game_rule(world, GAME_MONSTERS_GIVE_UP) && !world->game->options.is_netgame)
        return true;
    bool is_fair_game =
        !are_on_one_side(thing, target) || (!is_friend(thing) && !has_game_rule(world, GAME_NO_INFIGHTING));
    return is_fair_game && can_see(world, id, thing->target);
}

/* Under MBF it thinks again now and then, and a friend that only bites goes back to the player between fights. */
static bool reconsiders(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    if (has_game_rule(world, GAME_MONSTERS_HELP) && comes_to_help(world, id))
        return true;
    if (thing->pursuit_count) {
        thing->pursuit_count--;
        return false;
    }
    thing->pursuit_count = GRUDGE;
    if (!is_content_with_target(world, id) && look_for_targets(world, id, true))
        return true;
    if (type_of(world, thing)->missile_state || !is_friend(thing))
        return false;
    bool is_fighting = thing->flags & THING_JUST_HIT;
    thing->flags &= ~THING_JUST_HIT;
    return !is_fighting && look_for_players(world, id, true);
}

static bool finds_another_target(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    if (thing->threshold)
        return false;
    if (has_game_rule(world, GAME_MBF_MONSTERS))
        return reconsiders(world, id);
    return world->game->options.is_netgame && !can_see(world, id, thing->target) && look_for_players(world, id, true);
}

void chase(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    count_off(world, thing);
    if (thing->backing_count)
        face_target(world, id);
    else
        turn_to_direction(thing);
    if (thing->target == NONE || !(target_of(world, thing)->flags & THING_SHOOTABLE)) {
        if (!look_for_targets(world, id, true))
            set_state(world, id, type_of(world, thing)->spawn_state);
    } else if (thing->flags & THING_JUST_ATTACKED) {
        thing->flags &= ~THING_JUST_ATTACKED;
        if (!has_fast_monsters(world))
            choose_direction(world, id);
    } else if (!attacks(world, id) && !finds_another_target(world, id)) {
        thing->backing_count = (int16_t)(thing->backing_count - (thing->backing_count != 0));
        thing->move_count = (int16_t)(thing->move_count - 1);
        if ((thing->move_count < 0 || !walk_on(world, id)) && thing->target != NONE)
            choose_direction(world, id);
        if (type_of(world, thing)->active_sound) /* whether to growl */
            draw_random(world, RANDOM_CRY);
    }
}
