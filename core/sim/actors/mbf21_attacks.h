/* The attacks that MBF21 lets a patch describe, for monsters and weapons alike. Each takes its action's arguments. */
#ifndef SIM_ACTORS_MBF21_ATTACKS_H
#define SIM_ACTORS_MBF21_ATTACKS_H

#include "sim/things.h"

/* Turns, tilts and shifts a projectile that has just been fired. */
void redirect_missile(World *world, int32_t id, int32_t shooter, const int32_t *arguments);
void fire_scattered_bullets(World *world, int32_t shooter, Fixed slope, const int32_t *arguments);
/* A die, of which the patch gives the sides, times a factor. No sides at all is a fault. */
int32_t draw_patched_damage(World *world, int32_t attacker, int32_t factor, int32_t sides);

static inline Angle turn_of_degrees(Fixed degrees) {
    return (Angle)((int64_t)degrees * UNIT / 360);
}

#endif
