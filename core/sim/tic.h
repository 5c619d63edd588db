/* One tic of a world's thinkers. */
#ifndef SIM_TIC_H
#define SIM_TIC_H

#include "sim/world.h"

/* P_RunThinkers, and then the clock moves on. The players act first. */
void run_thinkers(World *world);

#endif
