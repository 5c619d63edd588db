/* P_CheckSight: whether any part of one thing can be seen from the eyes of another. */
#ifndef SIM_PHYSICS_SIGHT_H
#define SIM_PHYSICS_SIGHT_H

#include "sim/things.h"

/* Only in the whole game. */
bool can_see(World *world, int32_t looker, int32_t target);

#endif
