#include "sim/actors/attacks.h"

#include "sim/actors/effects.h"
#include "sim/physics/missiles.h"
#include "sim/physics/sight.h"

enum {
    BULLET_DEVIATION = 20,
    SHOULDER_HEIGHT = 16 * UNIT,
    CHEST_HEIGHT = 40 * UNIT,
    HOMING_PERIOD = 4,
    HOMING_TURN = 0xc000000
};
enum { BFG_RAYS = 40, BFG_DICE = 15, CHAINGUNNER_PERSISTENCE = 40, SPIDER_PERSISTENCE = 10 };

void make_attack(World *world, int32_t id, Attack attack) {
    const Thing *thing = thing_of(world, id);
    if (thing->target == NONE)
        return;
    if (!attack.keeps_facing)
        face_target(world, id);
    if (attack.sides && is_in_melee_range(world, id))
        damage_thing(world, thing->target, id, id, draw_damage(world, attack.use, attack.sides, attack.factor));
    else if (attack.missile != NONE)
        fire_missile(world, attack.missile, id, thing->target);
}

void fire_bullets(World *world, int32_t id, int count, RandomUse use) {
    if (!face_target(world, id))
        return;
    Angle facing = thing_of(world, id)->angle;
    Fixed range = from_units(BULLET_RANGE_UNITS), slope = take_aim(world, id, facing, range);
    while (count--) {
        Angle angle = facing + draw_deviation(world, use, BULLET_DEVIATION);
        fire_bullet(world, id, angle, range, slope, draw_damage(world, use, 5, 3));
    }
}

static bool keeps_firing(World *world, int32_t id, bool is_spider) {
    const Thing *thing = thing_of(world, id), *target = target_of(world, thing);
    if (would_hit_friend(world, id))
        return false;
    bool is_at_friend = target && are_friends(thing, target);
    if (is_spider ? draw_random(world, RANDOM_SPIDER_REFIRE) < SPIDER_PERSISTENCE
                  : draw_random(world, RANDOM_CHAINGUNNER_REFIRE) < CHAINGUNNER_PERSISTENCE)
        return is_spider || !is_at_friend;
    return target && target->health > 0 && !(is_spider && is_at_friend) && can_see(world, id, thing->target);
}

void stop_firing_if_pointless(World *world, int32_t id, bool is_spider) {
    face_target(world, id);
    if (!keeps_firing(world, id, is_spider))
        set_state(world, id, type_of(world, thing_of(world, id))->see_state);
}

void fire_mancubus_volley(World *world, int32_t id, int32_t volley) {
    if (!face_target(world, id))
        return;
    Thing *thing = edit_thing(world, id);
    thing->angle += volley == 1 ? VOLLEY_SPREAD : volley == 2 ? 0 - VOLLEY_SPREAD : 0;
    fire_volley(world, DOOM_MANCUBUS_SHOT, volley, id, thing->target);
}

void fire_homing_missile(World *world, int32_t id) {
    if (!face_target(world, id))
        return;
    Thing *thing = edit_thing(world, id);
    thing->z = add(thing->z, SHOULDER_HEIGHT);
    Thing *missile = edit_thing(world, fire_missile(world, DOOM_REVENANT_SHOT, id, thing->target));
    thing->z = sub(thing->z, SHOULDER_HEIGHT);
    displace_thing(world, missile, add(missile->x, missile->dx), add(missile->y, missile->dy));
    refer_to(world, &missile->tracer, thing->target);
}

static void leave_smoke(World *world, const Thing *missile) {
    spawn_puff(world, missile->x, missile->y, missile->z);
    int32_t smoke =
        spawn_thing_at(world, DOOM_SMOKE, sub(missile->x, missile->dx), sub(missile->y, missile->dy), missile->z);
    edit_thing(world, smoke)->dz = UNIT;
    shorten_state(world, smoke, RANDOM_SMOKE_TICS, 4);
}

static Angle turned_towards(Angle angle, Angle goal) {
    Angle left = goal - angle;
    if (left > ANGLE_180)
        return 0 - left <= HOMING_TURN ? goal : angle - HOMING_TURN;
    return left < HOMING_TURN ? goal : angle + HOMING_TURN;
}

/* By the game's clock, not the level's, so whether a rocket homes depends on the tic in which it was fired. */
void home_in(World *world, int32_t id) {
    if ((world->game->tic - world->game->first_tic) % HOMING_PERIOD)
        return;
    Thing *missile = edit_thing(world, id);
    leave_smoke(world, missile);
    const Thing *prey = thing_if_any(world, missile->tracer);
    if (!prey || prey->health <= 0)
        return;
    steer_missile(world, id, turned_towards(missile->angle, direction_between(missile, prey)));
    Fixed wanted = climb_over(sub(add(prey->z, CHEST_HEIGHT), missile->z), distance_between(missile, prey),
                              missile_speed(world, missile->type));
    missile->dz = add(missile->dz, wanted < missile->dz ? -UNIT / 8 : UNIT / 8);
}

/* The rays come from whoever fired, in the direction that the ball was going. */
void spray_bfg(World *world, int32_t id) {
    const Thing *ball = thing_of(world, id);
    for (Angle ray = 0; ray < BFG_RAYS; ray++) {
        take_players_aim(world, ball->target, ball->angle - ANGLE_45 + ANGLE_90 / BFG_RAYS * ray, AUTOAIM_RANGE);
        int32_t victim = world->game->aimed_thing, damage = 0;
        if (victim == NONE)
            continue;
        const Thing *hit = thing_of(world, victim);
        spawn_thing_at(world, DOOM_BFG_FLASH, hit->x, hit->y, add(hit->z, hit->height >> 2));
        for (int die = 0; die < BFG_DICE; die++)
            damage += draw_damage(world, RANDOM_BFG, 8, 1);
        damage_thing(world, victim, ball->target, ball->target, damage);
    }
}

void rip(World *world, int32_t victim) {
    const Probe *probe = &world->state.probe;
    const Thing *missile = thing_of(world, probe->id);
    int32_t damage = wrap((int64_t)(draw_random(world, RANDOM_MBF21) % 4 + 2) * type_of(world, missile)->damage);
    if (!(thing_of(world, victim)->flags & THING_NO_BLOOD))
        spawn_blood(world, missile->x, missile->y, missile->z, damage);
    /* Before MBF21, the blood has now taken its place. */
    damage_thing(world, victim, probe->id, thing_of(world, probe->id)->target, damage);
    world->scratch->special_lines.count = 0;
}
