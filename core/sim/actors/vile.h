/* The arch-vile, which raises the dead and attacks with a fire that follows its victim. */
#ifndef SIM_ACTORS_VILE_H
#define SIM_ACTORS_VILE_H

#include "sim/actors/chase.h"

/* A_VileChase or A_HealChase, A_VileTarget, A_Fire and A_VileAttack. */
void raise_dead_or_chase(World *world, int32_t id, Fixed radius, int32_t healing_state);
void light_fire(World *world, int32_t id);
void move_fire(World *world, int32_t id);
void set_off_fire(World *world, int32_t id);

#endif
