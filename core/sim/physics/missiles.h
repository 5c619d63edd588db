/* Firing projectiles. Each function that fires one returns its id. */
#ifndef SIM_PHYSICS_MISSILES_H
#define SIM_PHYSICS_MISSILES_H

#include "sim/physics/move.h"

#define VOLLEY_SPREAD (ANGLE_90 / 8)

enum { MUZZLE_HEIGHT = 32 * UNIT };

/* Per tic, under the world's rules and skill. */
Fixed missile_speed(const World *world, int32_t type);
/* At an angle, rising by `climb` a tic. */
int32_t launch_missile(World *world, int32_t type, int32_t from, Angle angle, Fixed climb);
/* P_SpawnMissile */
int32_t fire_missile(World *world, int32_t type, int32_t from, int32_t to);
/* The same, at something that need not be in the world. */
int32_t fire_missile_at(World *world, int32_t type, int32_t from, const Thing *target);
/* For one that was spawned and given its momentum by other means: P_CheckMissileSpawn. */
void send_off(World *world, int32_t id);
/* The two shots of A_FatAttack1, 2 or 3. */
void fire_volley(World *world, int32_t type, int32_t volley, int32_t from, int32_t to);
void steer_missile(World *world, int32_t id, Angle angle);

/* The climb that makes up a difference in height while a thing crosses a distance. */
static inline Fixed climb_over(Fixed rise, Fixed distance, Fixed speed) {
    return rise / (speed ? greater(wrap((int64_t)distance / speed), 1) : 1);
}

#endif
