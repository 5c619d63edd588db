#include "sim/player/shots.h"

#include "sim/actors/effects.h"
#include "sim/actors/mbf21_attacks.h"
#include "sim/physics/missiles.h"

enum { DEVIATION = 18, WIDE_DEVIATION = 19, SLOPE_SCATTER = 32, SUPER_SHOTGUN_PELLETS = 20, BERSERK_FACTOR = 10 };
#define SAW_PULL (ANGLE_90 / 20)
#define SAW_JERK (ANGLE_90 / 21)

/* Returns what was aimed at, or NULL. */
static const Thing *strike_ahead(World *world, int32_t body, RandomUse use, Fixed range, int32_t damage) {
    Angle angle = thing_of(world, body)->angle + draw_deviation(world, use, DEVIATION);
    fire_bullet(world, body, angle, range, take_players_aim(world, body, angle, range), damage);
    return thing_if_any(world, world->game->aimed_thing);
}

static Fixed reach_of(const World *world, const Player *player) {
    return has_game_rule(world, GAME_MBF21_WEAPONS) ? type_of(world, thing_of(world, player->body))->melee_range
                                                    : MELEE_RANGE;
}

static void strike_and_face(World *world, int32_t body, RandomUse use, Fixed range, int32_t damage) {
    const Thing *victim = strike_ahead(world, body, use, range, damage);
    if (victim)
        edit_thing(world, body)->angle = direction_between(thing_of(world, body), victim);
}

void punch(World *world, const Player *player) {
    int32_t damage = draw_damage(world, RANDOM_PUNCH, 10, player->powers[POWER_BERSERK] ? 2 * BERSERK_FACTOR : 2);
    strike_and_face(world, player->body, RANDOM_PUNCH_ANGLE, reach_of(world, player), damage);
}

void strike_as_patched(World *world, const Player *player, const int32_t *arguments) {
    enum { FACTOR, SIDES, BERSERK_SHARE, REACH = 4 };
    int32_t damage = draw_patched_damage(world, player->body, arguments[FACTOR], arguments[SIDES]);
    if (player->powers[POWER_BERSERK])
        damage = to_units(wrap((int64_t)damage * arguments[BERSERK_SHARE]));
    strike_and_face(world, player->body, RANDOM_MBF21, arguments[REACH] ? arguments[REACH] : reach_of(world, player),
                    damage);
}

/* Its range is a hair longer than a fist's, so that its puff is a whole one. It shakes the player about its victim. */
void saw(World *world, const Player *player) {
    int32_t damage = draw_damage(world, RANDOM_SAW, 10, 2);
    const Thing *victim = strike_ahead(world, player->body, RANDOM_SAW, add(reach_of(world, player), 1), damage);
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
    world->game->bullet_slope = take_bullet_aim(world, body);
}

void fire_gun(World *world, const Player *player, int bullets, bool is_dead_on) {
    find_bullet_slope(world, player->body);
    while (bullets--) {
        int32_t damage = draw_damage(world, RANDOM_BULLET, 3, 5);
        Angle angle = thing_of(world, player->body)->angle +
                      (is_dead_on ? 0 : draw_deviation(world, RANDOM_BULLET_ANGLE, DEVIATION));
        fire_bullet(world, player->body, angle, from_units(BULLET_RANGE_UNITS), world->game->bullet_slope, damage);
    }
}

void fire_both_barrels(World *world, const Player *player) {
    find_bullet_slope(world, player->body);
    for (int pellet = 0; pellet < SUPER_SHOTGUN_PELLETS; pellet++) {
        int32_t damage = draw_damage(world, RANDOM_SUPER_SHOTGUN, 3, 5);
        Angle angle =
            thing_of(world, player->body)->angle + draw_deviation(world, RANDOM_SUPER_SHOTGUN, WIDE_DEVIATION);
        Fixed slope = add(world->game->bullet_slope, draw_spread(world, RANDOM_SUPER_SHOTGUN) * SLOPE_SCATTER);
        fire_bullet(world, player->body, angle, from_units(BULLET_RANGE_UNITS), slope, damage);
    }
}

void fire_patched_bullets(World *world, const Player *player, const int32_t *arguments) {
    find_bullet_slope(world, player->body);
    fire_scattered_bullets(world, player->body, world->game->bullet_slope, arguments);
}

int32_t fire_player_missile(World *world, const Player *player, int32_t type) {
    Angle angle = thing_of(world, player->body)->angle;
    Fixed slope = take_autoaim(world, player->body, &angle);
    return launch_missile(world, type, player->body, angle, mul(missile_speed(world, type), slope));
}

void fire_patched_missile(World *world, const Player *player, const int32_t *arguments) {
    int32_t id = arguments[0] ? fire_player_missile(world, player, arguments[0] - 1) : NONE;
    if (id == NONE || thing_of(world, id)->flags & THING_EXPLODED)
        return;
    redirect_missile(world, id, player->body, arguments);
    refer_to(world, &edit_thing(world, id)->tracer, world->game->aimed_thing);
}

/* Two balls, unaimed and widely scattered, from wherever the weapon has bobbed to. */
void fire_old_bfg(World *world, const Player *player) {
    enum { SPEED = 25, TOP_OF_SCREEN = 62 * UNIT, TURN_STEP = ANGLE_90 / 768, TILT_STEP = ANGLE_90 / 640 };
    const Thing *body = thing_of(world, player->body);
    for (int32_t type = MBF_FIRST_OLD_PLASMA; type <= MBF_SECOND_OLD_PLASMA; type++) {
        Angle angle = body->angle + (Angle)(((draw_random(world, RANDOM_BFG) & 127) - 64) * TURN_STEP);
        int32_t dip = (64 - (draw_random(world, RANDOM_BFG) & 127)) * TILT_STEP;
        int32_t id = spawn_thing_at(world, type, body->x, body->y,
                                    sub(add(body->z, TOP_OF_SCREEN), player->sprites[LAYER_WEAPON].y));
        Thing *ball = edit_thing(world, id);
        refer_to(world, &ball->target, player->body);
        ball->angle = angle;
        set_course(ball, angle, SPEED * UNIT);
        ball->dz = slope_of_dip(dip) * SPEED;
        send_off(world, id);
    }
}
