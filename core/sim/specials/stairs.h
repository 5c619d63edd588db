/* Stairs: each step is the sector behind a line of the one before. */
#ifndef SIM_SPECIALS_STAIRS_H
#define SIM_SPECIALS_STAIRS_H

#include "sim/specials/specials.h"

/* EV_BuildStairs and EV_DoGenStairs. Returns whether any began. */
bool build_stairs(World *world, const Line *line, const Special *special);

#endif
