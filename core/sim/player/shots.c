#include "sim/player/shots.h"

#include "sim/actors/effects.h"
#include "sim/physics/missiles.h"

enum { DEVIATION = 18, WIDE_DEVIATION = 19, SLOPE_SCATTER = 32, SUPER_SHOTGUN_PELLETS = 20, BERSERK_FACTOR = 10 };
#define SAW_PULL (ANGLE_90 / 20)
#define SAW_JERK (ANGLE_90 / 21)

/* Returns what was aimed at, or NULL. */
static const Thing *strike_ahead(World *world, int32_t body, Fixed range, int32_t damage) {
    Angle angle = thing_of(world, body)->angle + draw_deviation(world, DEVIATION);
    fire_bullet(world, body, angle, range, take_aim(world, body, angle, range), damage);
    return thing_if_any(world, world->game->aimed_thing);
}

void punch(World *world, const Player *player) {
    int32_t damage = draw_damage(world, 10, player->powers[POWER_BERSERK] ? 2 * BERSERK_FACTOR : 2);
    const Thing *victim = strike_ahead(world, player->body, MELEE_RANGE, damage);
    if (victim)
        edit_thing(world, player->body)->angle = direction_between(thing_of(world, player->body), victim);
}

/* Its range is a hair longer than a fist's, so that its puff is a whole one. It shakes the player about its victim. */
void saw(World *world, const Player *player) {
    const Thing *victim = strike_ahead(world, player->body, MELEE_RANGE + 1, draw_damage(world, 10, 2));
    if (!victim)
        return;
    Thing *body = edit_thing(world, player->body);
    Angle goal = direction_between(body, victim), left = goal - body->angle;
    if (left > ANGLE_180)
        body->angle = left < 0 - SAW_PULL ? goal + SAW_JERK : body->angle - SAW_PULL;
    else
        body->angle = left > SAW_PULL ? goal - SAW_JERK : body->angle + SAW_PULL;
    body->flags |= THING_JUST_ATTACKED;
}

static void find_bullet_slope(World *world, int32_t body) {
    world->game->bullet_slope = take_autoaim(world, body, &(Angle){thing_of(world, body)->angle});
}

void fire_gun(World *world, const Player *player, int bullets, bool is_dead_on) {
    find_bullet_slope(world, player->body);
    while (bullets--) {
        int32_t damage = draw_damage(world, 3, 5);
        Angle angle = thing_of(world, player->body)->angle + (is_dead_on ? 0 : draw_deviation(world, DEVIATION));
        fire_bullet(world, player->body, angle, from_units(BULLET_RANGE_UNITS), world->game->bullet_slope, damage);
    }
}

void fire_both_barrels(World *world, const Player *player) {
    find_bullet_slope(world, player->body);
    for (int pellet = 0; pellet < SUPER_SHOTGUN_PELLETS; pellet++) {
        int32_t damage = draw_damage(world, 3, 5);
        Angle angle = thing_of(world, player->body)->angle + draw_deviation(world, WIDE_DEVIATION);
        Fixed slope = add(world->game->bullet_slope, draw_spread(world) * SLOPE_SCATTER);
        fire_bullet(world, player->body, angle, from_units(BULLET_RANGE_UNITS), slope, damage);
    }
}

void fire_player_missile(World *world, const Player *player, int32_t type) {
    Angle angle = thing_of(world, player->body)->angle;
    Fixed slope = take_autoaim(world, player->body, &angle);
    launch_missile(world, type, player->body, angle, mul(missile_speed(world, type), slope));
}
