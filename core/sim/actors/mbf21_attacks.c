#include "sim/actors/mbf21_attacks.h"

#include "sim/actors/effects.h"
#include "sim/physics/missiles.h"

void redirect_missile(World *world, int32_t id, int32_t shooter, const int32_t *arguments) {
    enum { TURN = 1, DIP, RIGHT, ABOVE };
    Thing *missile = edit_thing(world, id);
    int32_t dip = (int32_t)angle_of_degrees(magnitude(arguments[DIP]));
    Fixed slope = slope_of_dip(arguments[DIP] < 0 ? negate(dip) : dip);
    Point shift = rotated((Point){arguments[RIGHT], 0}, thing_of(world, shooter)->angle - ANGLE_90);
    steer_missile(world, id, missile->angle + turn_of_degrees(arguments[TURN]));
    missile->dz = add(missile->dz, mul(missile_speed(world, missile->type), slope));
    displace_thing(world, missile, add(missile->x, shift.x), add(missile->y, shift.y));
    missile->z = add(missile->z, arguments[ABOVE]);
}

int32_t draw_patched_damage(World *world, int32_t attacker, int32_t factor, int32_t sides) {
    if (!sides)
        raise_fault(world, FAULT_DIVISION_BY_ZERO, thing_of(world, attacker)->type);
    return sides ? draw_damage(world, RANDOM_MBF21, sides, factor) : 0;
}

void fire_scattered_bullets(World *world, int32_t shooter, Fixed slope, const int32_t *arguments) {
    enum { ACROSS, UP_AND_DOWN, COUNT, FACTOR, SIDES };
    const Thing *thing = thing_of(world, shooter);
    for (int32_t bullet = 0; bullet < arguments[COUNT] && begin_action(world, thing->state); bullet++) {
        int32_t damage = draw_patched_damage(world, shooter, arguments[FACTOR], arguments[SIDES]);
        Angle angle = thing->angle + (Angle)draw_scatter(world, arguments[ACROSS]);
        Fixed tilt = slope_of_dip(draw_scatter(world, arguments[UP_AND_DOWN]));
        fire_bullet(world, shooter, angle, from_units(BULLET_RANGE_UNITS), add(slope, tilt), damage);
        world->game->depth--;
    }
}
