/* A_Chase: an awake monster's choice, at each step, between attacking and coming closer. */
#ifndef SIM_ACTORS_CHASE_H
#define SIM_ACTORS_CHASE_H

#include "sim/actors/targets.h"

void chase(World *world, int32_t id);
/* P_CheckMeleeRange */
bool is_in_melee_range(World *world, int32_t id);

#endif
