/* P_TouchSpecialThing: what each item gives. An item is known by its picture, not by its type. */
#ifndef SIM_PLAYER_PICKUPS_H
#define SIM_PLAYER_PICKUPS_H

#include "sim/things.h"

/* For the thing in the world's probe, which overlaps the item in plan. */
void collect(World *world, int32_t id);

#endif
