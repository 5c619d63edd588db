#include "sim/damage.h"

enum { THRUST_PER_DAMAGE = 819200, LIGHT_DAMAGE = 40, FAR_ABOVE = 64 * UNIT };

static int32_t drop_item(World *world, const Thing *victim) {
    int32_t type = type_of(world, victim)->drops;
    if (type == NONE)
        return NONE;
    /* A patch can have a thing drop its own kind on to a floor that kills it, so this counts as an action. */
    if (is_whole_game(world) && !count_action(world, victim->state))
        return NONE;
    int32_t id = spawn_thing_on_floor(world, type, victim->x, victim->y);
    edit_thing(world, id)->flags |= THING_DROPPED;
    return id;
}

/* P_KillMobj */
static int32_t die(World *world, int32_t id, int32_t source) {
    Thing *thing = edit_thing(world, id);
    const ThingType *type = type_of(world, thing);
    thing->flags &= ~(THING_SHOOTABLE | THING_FLOATS | THING_CHARGING | THING_SENTIENT);
    if (!(type->traits & TRAIT_WEIGHTLESS_CORPSE))
        thing->flags &= ~THING_NO_GRAVITY;
    thing->flags |= THING_CORPSE | THING_DROPOFF;
    thing->height >>= 2;
    if (is_player_body(thing)) {
        thing->flags &= ~THING_SOLID;
        player_of(world, thing)->status = PLAYER_DEAD;
    }
    if (is_whole_game(world))
        world->hooks->count_death(world, id, source);
    bool is_gory = type->gory_death_state && thing->health < negate(type->health);
    set_state(world, id, is_gory ? type->gory_death_state : type->death_state);
    shorten_state(world, id, RANDOM_DEATH_TICS, 4);
    int32_t drop = drop_item(world, thing);
    EMIT(world, KILLED, id, drop);
    return drop;
}

static bool holds_weapon_without_thrust(const World *world, int32_t id) {
    if (!is_whole_game(world) || id == NONE || !is_player_body(thing_of(world, id)))
        return false;
    return weapon_of(world, &world->state.players[thing_of(world, id)->player])->flags & WEAPON_NO_THRUST;
}

static void knock_back(World *world, Thing *thing, const Thing *inflictor, int32_t damage) {
    Angle angle = direction_between(inflictor, thing);
    Fixed thrust = wrap((int64_t)wrap((int64_t)damage * THRUST_PER_DAMAGE) / mass_of(world, thing));
    /* A light blow from far below may topple its victim forwards. */
    if (damage < LIGHT_DAMAGE && damage > thing->health && sub(thing->z, inflictor->z) > FAR_ABOVE &&
        draw_random(world, RANDOM_TOPPLING) & 1) {
        angle += ANGLE_180;
        thrust = wrap((int64_t)thrust * 4);
    }
    push_thing(thing, angle, thrust);
    if (thing->flags & THING_FALLING && thing->gear == TOP_GEAR)
        thing->gear = 0;
}

int32_t damage_thing(World *world, int32_t id, int32_t inflictor, int32_t source, int32_t damage) {
    if (!can_be_hurt(thing_of(world, id)) || thing_of(world, id)->health <= 0)
        return NONE;
    Thing *thing = edit_thing(world, id);
    if (has_game_flag(thing, THING_CHARGING))
        thing->dx = thing->dy = thing->dz = 0;
    if (is_player_body(thing) && world->settings.skill == SKILL_BABY)
        damage >>= 1;
    if (inflictor != NONE && !has_game_flag(thing, THING_NO_CLIP) && !holds_weapon_without_thrust(world, source))
        knock_back(world, thing, thing_of(world, inflictor), damage);
    if (is_whole_game(world) && is_player_body(thing) && !world->hooks->protect_player(world, id, source, &damage))
        return NONE;
    thing->health = sub(thing->health, damage);
    EMIT(world, DAMAGED, id, inflictor, damage, thing->health);
    if (thing->health <= 0)
        return die(world, id, source);
    if (is_whole_game(world))
        world->hooks->react_to_damage(world, id, source);
    else
        thing->reaction_time = 0;
    return NONE;
}
