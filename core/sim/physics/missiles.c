#include "sim/physics/missiles.h"

#include "sim/physics/impacts.h"

enum { SHADOW_DEVIATION = 20 };

/* By the laboratory's types, which alone have these rules. Per tic of that console; 0 where it is as on the PC. */
static const struct {
    uint8_t playstation, playstation_fast, doom64;
} console_speeds[TYPE_LAST_SHOT + 1] = {
    [TYPE_IMP_SHOT] = {20, 40, 0},      [TYPE_CACODEMON_SHOT] = {20, 40, 20}, [TYPE_BARON_SHOT] = {30, 40, 0},
    [TYPE_MANCUBUS_SHOT] = {30, 30, 0}, [TYPE_ROCKET] = {40, 40, 30},         [TYPE_PLASMA] = {50, 50, 40},
};

Fixed missile_speed(const World *world, int32_t type) {
    const ThingType *kind = &world->defs->types[type];
    if (has_rule(world, RULE_CONSOLE_STEPS) && console_speeds[type].playstation)
        return (has_fast_monsters(world) ? console_speeds[type].playstation_fast : console_speeds[type].playstation) *
               UNIT;
    if (has_rule(world, RULE_DOOM64_STEPS))
        return console_speeds[type].doom64 ? console_speeds[type].doom64 * UNIT : kind->speed;
    return speed_of(world, kind);
}

void steer_missile(World *world, int32_t id, Angle angle) {
    Thing *missile = edit_thing(world, id);
    missile->angle = angle;
    set_course(missile, angle, missile_speed(world, missile->type));
}

/* How many times the momentum is halved to give the untested first step. */
static int head_start_shift(const World *world, const Thing *missile, const Thing *shooter) {
    int shift = 1;
    if (has_rule(world, RULE_ZDOOM_STEPS))
        while (missile_speed(world, missile->type) >> shift >= greater(shooter->radius, UNIT))
            shift++;
    return shift;
}

static int32_t spawn_missile(World *world, int32_t type, int32_t from) {
    const Thing *shooter = thing_of(world, from);
    int32_t id = spawn_thing_at(world, type, shooter->x, shooter->y, add(shooter->z, MUZZLE_HEIGHT));
    refer_to(world, &edit_thing(world, id)->target, from);
    return id;
}

void send_off(World *world, int32_t id) {
    Thing *missile = edit_thing(world, id);
    int32_t from = missile->target;
    const Thing *shooter = thing_of(world, from);
    shorten_state(world, id, RANDOM_LAUNCH_TICS, 4);
    if (!has_rule(world, RULE_DOOM64_STEPS)) {
        int shift = head_start_shift(world, missile, shooter);
        displace_thing(world, missile, add(missile->x, missile->dx >> shift), add(missile->y, missile->dy >> shift));
        missile->z = add(missile->z, missile->dz >> shift);
    }
    if (has_game_rule(world, GAME_MBF_MONSTERS) && !(missile->flags & THING_MISSILE))
        return;
    EMIT(world, MISSILE_LAUNCHED, id, from, shooter->x, shooter->y, missile->x, missile->y, missile->z, missile->dx,
         missile->dy);
    bool has_moved = try_move(world, id, missile->x, missile->y, ON_FOOT);
    if (!has_moved)
        burst_missile(world, id, MISSILE_BLOCKED, world->state.probe.blocking_thing, world->state.probe.blocking_line);
}

static int32_t aim_and_send(World *world, int32_t id, Angle angle, Fixed climb) {
    edit_thing(world, id)->dz = climb;
    steer_missile(world, id, angle);
    send_off(world, id);
    return id;
}

int32_t launch_missile(World *world, int32_t type, int32_t from, Angle angle, Fixed climb) {
    return aim_and_send(world, spawn_missile(world, type, from), angle, climb);
}

int32_t fire_missile_at(World *world, int32_t type, int32_t from, const Thing *target) {
    const Thing *shooter = thing_of(world, from);
    int32_t id = spawn_missile(world, type, from);
    Angle angle = direction_between(shooter, target);
    if (has_game_flag(target, THING_SHADOW))
        angle += draw_deviation(world, RANDOM_SHOT_AT_SHADOW, SHADOW_DEVIATION);
    Fixed rise = sub(target->z, shooter->z);
    return aim_and_send(world, id, angle,
                        climb_over(rise, distance_between(shooter, target), missile_speed(world, type)));
}

int32_t fire_missile(World *world, int32_t type, int32_t from, int32_t to) {
    return fire_missile_at(world, type, from, thing_of(world, to));
}

void fire_volley(World *world, int32_t type, int32_t volley, int32_t from, int32_t to) {
    static const Angle turns[3][2] = {
        {0, VOLLEY_SPREAD}, {0, 0 - 2 * VOLLEY_SPREAD}, {0 - VOLLEY_SPREAD / 2, VOLLEY_SPREAD / 2}};
    for (int shot = 0; shot < 2; shot++) {
        int32_t id = fire_missile(world, type, from, to);
        if (turns[volley - 1][shot]) /* even if it has already burst */
            steer_missile(world, id, thing_of(world, id)->angle + turns[volley - 1][shot]);
    }
}
