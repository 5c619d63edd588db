#include "sim/actors/reactions.h"

#include "sim/actors/sides.h"
#include "sim/actors/targets.h"

static bool turns_on(const World *world, const Thing *victim, const Thing *attacker) {
    int32_t group = type_of(world, victim)->infighting_group;
    return !(attacker->traits & TRAIT_NEVER_TARGETED) &&
           (!victim->threshold || victim->traits & TRAIT_CHANGES_TARGET_FREELY) &&
           !(has_game_rule(world, GAME_NO_INFIGHTING) && are_on_one_side(victim, attacker)) &&
           (group == OWN_GROUP || group != type_of(world, attacker)->infighting_group);
}

/* A living player stays in mind, or under MBF a living member of the other side. */
static void remember_enemy(World *world, Thing *thing, int32_t source) {
    const Thing *last = thing_if_any(world, thing->last_enemy);
    if (!last || last->health <= 0 ||
        (has_game_rule(world, GAME_MBF_MONSTERS) ? are_on_one_side(thing, last) && thing->target != source
                                                 : !is_player_body(last)))
        refer_to(world, &thing->last_enemy, thing->target);
}

static void retaliate(World *world, int32_t id, int32_t source) {
    Thing *thing = edit_thing(world, id);
    const ThingType *type = type_of(world, thing);
    remember_enemy(world, thing, source);
    set_target(world, id, source);
    thing->threshold = GRUDGE;
    if (thing->state == type->spawn_state && type->see_state != NO_STATE)
        set_state(world, id, type->see_state);
}

void react_to_damage(World *world, int32_t id, int32_t source) {
    Thing *thing = edit_thing(world, id);
    const ThingType *type = type_of(world, thing);
    bool is_mbf = has_game_rule(world, GAME_MBF_MONSTERS);
    if (is_mbf && is_player_body(thing))
        set_target(world, id, source);
    if (is_mbf && is_badly_hurt(world, thing))
        put_first_in_side(world, id);
    bool flinches = draw_random(world, RANDOM_PAIN) < type->pain_chance && !(thing->flags & THING_CHARGING);
    if (flinches) {
        thing->flags |= is_mbf ? 0 : THING_JUST_HIT;
        set_state(world, id, type->pain_state);
    }
    thing->reaction_time = 0;
    if (source != NONE && source != id && turns_on(world, thing, thing_of(world, source)))
        retaliate(world, id, source);
    const Thing *target = target_of(world, thing);
    if (flinches && is_mbf && (thing->target == source || !target || !are_friends(thing, target)))
        thing->flags |= THING_JUST_HIT;
}

void forget_everyone(World *world, int32_t id) {
    if (!has_game_rule(world, GAME_REMOVED_THINGS_FORGET))
        return;
    Thing *thing = edit_thing(world, id);
    leave_side(world, id);
    refer_to(world, &thing->target, NONE);
    refer_to(world, &thing->tracer, NONE);
    refer_to(world, &thing->last_enemy, NONE);
}
