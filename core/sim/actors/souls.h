/* Lost souls, and the pain elementals that spit them. */
#ifndef SIM_ACTORS_SOULS_H
#define SIM_ACTORS_SOULS_H

#include "sim/actors/targets.h"

/* A_SkullAttack */
void charge(World *world, int32_t id);
/* For the charging thing in the world's probe. */
void ram(World *world, int32_t victim);
/* A_PainShootSkull, at an angle from the way that it faces. */
void spit_soul(World *world, int32_t id, Angle turn);

#endif
