/* What projectiles do when they meet something. Firing them is in actions.h. */
#ifndef SIM_PHYSICS_MISSILES_H
#define SIM_PHYSICS_MISSILES_H

#include "sim/physics/move.h"

/* The projectile's half of PIT_CheckThing, for a thing that it overlaps in plan. */
Contact missile_meets(World *world, int32_t id, int32_t other);
/* After a failed move: it bursts, or the sky swallows it. */
void stop_missile(World *world, int32_t id, Move move);
/* P_ExplodeMissile. It lasts, as an ordinary thing, until the end of its turn. */
void burst_missile(World *world, int32_t id, MissileEnd why, int32_t other, int32_t line);

#endif
