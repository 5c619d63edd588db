/* How a monster steps towards its target, in one of eight directions. */
#ifndef SIM_ACTORS_WALKING_H
#define SIM_ACTORS_WALKING_H

#include "sim/things.h"

/* Directions count anticlockwise from east. */
enum { NO_DIRECTION = 8 };

/* One step of the monster's, in its direction. */
Point stride_of_monster(const World *world, const Thing *thing);
/* P_SmartMove: whether it stepped, changed height or opened a door. */
bool walk_on(World *world, int32_t id);
/* P_NewChaseDir. It must have a target. */
void choose_direction(World *world, int32_t id);

#endif
