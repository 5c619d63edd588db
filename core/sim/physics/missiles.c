#include "sim/physics/missiles.h"

#include "sim/things.h"

enum { MUZZLE_HEIGHT = 32 * UNIT, BARON = 3003, KNIGHT = 69 };
#define VOLLEY_SPREAD (ANGLE_90 / 8)

/* Per tic of that console; 0 where it is as on the PC. */
static const struct {
    uint8_t playstation, playstation_fast, doom64;
} console_speeds[TYPE_LAST_SHOT + 1] = {
    [TYPE_IMP_SHOT] = {20, 40, 0},      [TYPE_CACODEMON_SHOT] = {20, 40, 20}, [TYPE_BARON_SHOT] = {30, 40, 0},
    [TYPE_MANCUBUS_SHOT] = {30, 30, 0}, [TYPE_ROCKET] = {40, 40, 30},         [TYPE_PLASMA] = {50, 50, 40},
};

Fixed missile_speed(const World *world, int32_t type) {
    const ThingType *kind = &world->level->thing_types[type];
    bool is_fast = world->settings.fast || world->settings.skill == 5;
    if (has_rule(world, RULE_CONSOLE_STEPS) && console_speeds[type].playstation)
        return (is_fast ? console_speeds[type].playstation_fast : console_speeds[type].playstation) * UNIT;
    if (has_rule(world, RULE_DOOM64_STEPS))
        return (console_speeds[type].doom64 ? console_speeds[type].doom64 : kind->speed) * UNIT;
    return (is_fast ? kind->fast_speed : kind->speed) * UNIT;
}

static void steer(World *world, int32_t id, Angle angle) {
    Thing *missile = edit_thing(world, id);
    missile->angle = angle;
    missile->dx = missile->dy = 0;
    push_thing(missile, angle, missile_speed(world, missile->type));
}

/* How many times the momentum is halved to give the untested first step. */
static int head_start_shift(const World *world, const Thing *missile, const Thing *shooter) {
    int shift = 1;
    if (has_rule(world, RULE_ZDOOM_STEPS))
        while (missile_speed(world, missile->type) >> shift >= greater(shooter->radius, UNIT))
            shift++;
    return shift;
}

int32_t launch_missile(World *world, int32_t type, int32_t from, Angle angle, Fixed climb) {
    int32_t id = spawn_thing(world, type, thing_of(world, from)->x, thing_of(world, from)->y);
    const Thing *shooter = thing_of(world, from);
    Thing *missile = edit_thing(world, id);
    missile->shooter = from;
    missile->z = add(shooter->z, MUZZLE_HEIGHT);
    missile->dz = climb;
    steer(world, id, angle);
    if (!has_rule(world, RULE_DOOM64_STEPS)) {
        int shift = head_start_shift(world, missile, shooter);
        missile->x = add(missile->x, missile->dx >> shift);
        missile->y = add(missile->y, missile->dy >> shift);
        missile->z = add(missile->z, missile->dz >> shift);
    }
    EMIT(world, MISSILE_LAUNCHED, id, from, shooter->x, shooter->y, missile->x, missile->y, missile->z, missile->dx,
         missile->dy);
    Move move = try_move(world, id, missile->x, missile->y, ON_FOOT);
    if (!move.succeeded)
        burst_missile(world, id, MISSILE_BLOCKED, move.blocking_thing, move.blocking_line);
    return id;
}

int32_t fire_missile(World *world, int32_t type, int32_t from, int32_t to) {
    const Thing *shooter = thing_of(world, from), *target = thing_of(world, to);
    Fixed dx = sub(target->x, shooter->x), dy = sub(target->y, shooter->y);
    int32_t tics = greater(rough_distance(dx, dy) / greater(missile_speed(world, type), 1), 1);
    return launch_missile(world, type, from, direction_of(dx, dy), sub(target->z, shooter->z) / tics);
}

void fire_volley(World *world, int32_t volley, int32_t from, int32_t to) {
    static const Angle turns[3][2] = {
        {0, VOLLEY_SPREAD}, {0, 0 - 2 * VOLLEY_SPREAD}, {0 - VOLLEY_SPREAD / 2, VOLLEY_SPREAD / 2}};
    for (int shot = 0; shot < 2; shot++) {
        int32_t id = fire_missile(world, TYPE_MANCUBUS_SHOT, from, to);
        if (turns[volley - 1][shot]) /* even if it has already burst */
            steer(world, id, thing_of(world, id)->angle + turns[volley - 1][shot]);
    }
}

static int32_t species_of(const World *world, const Thing *thing) {
    int32_t number = type_of(world, thing)->editor_number;
    return number == KNIGHT ? BARON : number;
}

Contact missile_meets(World *world, int32_t id, int32_t other_id) {
    const Thing *missile = thing_of(world, id), *other = thing_of(world, other_id);
    if (missile->z > add(other->z, other->height) || add(missile->z, missile->height) < other->z)
        return CONTACT_CLEAR;
    if (other_id == missile->shooter)
        return CONTACT_IGNORED;
    if (missile->shooter != NONE && !is_player_body(other) &&
        species_of(world, other) == species_of(world, thing_of(world, missile->shooter)))
        return CONTACT_SOLID;
    if (!(other->flags & THING_SHOOTABLE))
        return other->flags & THING_SOLID ? CONTACT_SOLID : CONTACT_IGNORED;
    damage_thing(world, other_id, id, type_of(world, missile)->damage);
    return CONTACT_STRUCK;
}

void burst_missile(World *world, int32_t id, MissileEnd why, int32_t other, int32_t line) {
    Thing *missile = edit_thing(world, id);
    missile->dx = missile->dy = missile->dz = 0;
    missile->flags = (missile->flags & ~THING_MISSILE) | THING_EXPLODED;
    EMIT(world, MISSILE_ENDED, id, missile->x, missile->y, missile->z, why, other, line);
}

void stop_missile(World *world, int32_t id, Move move) {
    const Thing *missile = thing_of(world, id);
    int32_t beyond = move.ceiling_line == NONE ? NONE : line_of(world, move.ceiling_line)->back;
    if (has_sky(world, beyond) &&
        (!has_rule(world, RULE_BOOM_DETAILS) || missile->z > sector_of(world, beyond)->ceiling)) {
        remove_thing(world, id);
        EMIT(world, MISSILE_ENDED, id, missile->x, missile->y, missile->z, MISSILE_ENTERED_SKY, NONE,
             move.ceiling_line);
    } else {
        burst_missile(world, id, MISSILE_BLOCKED, move.blocking_thing, move.blocking_line);
    }
}
