/* MBF's bouncing things, and anything but a player that slides into a wall on ice. */
#ifndef SIM_PHYSICS_BOUNCING_H
#define SIM_PHYSICS_BOUNCING_H

#include "sim/things.h"

/* After a failed move. Returns false, having done nothing, if the thing is not one that bounces. */
bool bounce_off_wall(World *world, int32_t id);
/* The start of P_ZMovement, for a bouncing thing that is rising or falling. Returns whether it may go on to float. */
bool bounce_vertically(World *world, int32_t id);

#endif
