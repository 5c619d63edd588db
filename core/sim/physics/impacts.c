#include "sim/physics/impacts.h"

#include "sim/damage.h"

/* Monsters of one kind stop each other's projectiles, and are not hurt. */
static bool is_immune(const World *world, const Thing *victim, const Thing *shooter) {
    int32_t group = type_of(world, victim)->projectile_group;
    if (victim->type == TYPE_PLAYER || world->defs->amounts.monsters_infight || group == NO_GROUP)
        return false;
    return group == OWN_GROUP ? victim->type == shooter->type : group == type_of(world, shooter)->projectile_group;
}

static Contact rebound(World *world, int32_t id, const Thing *other) {
    if (!(other->flags & THING_SOLID))
        return CONTACT_IGNORED;
    Thing *thing = edit_thing(world, id);
    int loss = thing->flags & THING_NO_GRAVITY ? 0 : 2;
    thing->dx = negate(thing->dx) >> loss;
    thing->dy = negate(thing->dy) >> loss;
    return CONTACT_SOLID;
}

Contact strike(World *world, int32_t id, int32_t other_id) {
    const Thing *missile = thing_of(world, id), *other = thing_of(world, other_id);
    if (has_game_flag(missile, THING_CHARGING)) {
        world->hooks->ram(world, other_id);
        return CONTACT_STRUCK;
    }
    if (missile->z > add(other->z, other->height) || add(missile->z, missile->height) < other->z)
        return CONTACT_CLEAR;
    if (other_id == missile->target)
        return CONTACT_IGNORED;
    if (missile->target != NONE && is_immune(world, other, thing_of(world, missile->target)))
        return CONTACT_SOLID;
    if (is_whole_game(world) && !(missile->flags & THING_MISSILE))
        return rebound(world, id, other);
    if (!(other->flags & THING_SHOOTABLE))
        return other->flags & THING_SOLID ? CONTACT_SOLID : CONTACT_IGNORED;
    if (is_whole_game(world) && missile->traits & TRAIT_RIPS) {
        world->hooks->rip(world, other_id);
        return CONTACT_IGNORED;
    }
    damage_thing(world, other_id, id, missile->target, draw_impact_damage(world, RANDOM_IMPACT, missile));
    return CONTACT_STRUCK;
}

void burst_missile(World *world, int32_t id, MissileEnd why, int32_t other, int32_t line) {
    Thing *missile = edit_thing(world, id);
    missile->dx = missile->dy = missile->dz = 0;
    set_state(world, id, type_of(world, missile)->death_state);
    shorten_state(world, id, RANDOM_BURST_TICS, 4);
    missile->flags = (missile->flags & ~THING_MISSILE) | THING_EXPLODED;
    EMIT(world, MISSILE_ENDED, id, missile->x, missile->y, missile->z, why, other, line);
}

void stop_missile(World *world, int32_t id, int32_t other, int32_t line) {
    const Thing *missile = thing_of(world, id);
    int32_t ceiling_line = world->state.probe.ceiling_line;
    int32_t beyond = ceiling_line == NONE ? NONE : line_of(world, ceiling_line)->back;
    if (has_sky(world, beyond) &&
        (!has_rule(world, RULE_WALLS_UNDER_SKY) || missile->z > sector_of(world, beyond)->ceiling)) {
        remove_thing(world, id);
        EMIT(world, MISSILE_ENDED, id, missile->x, missile->y, missile->z, MISSILE_ENTERED_SKY, NONE, ceiling_line);
    } else {
        burst_missile(world, id, MISSILE_BLOCKED, other, line);
    }
}
