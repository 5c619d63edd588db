/* The actions that MBF21 gave things. */
#ifndef SIM_ACTORS_MBF21_ACTIONS_H
#define SIM_ACTORS_MBF21_ACTIONS_H

#include "sim/things.h"

void run_mbf21_action(World *world, int32_t id, CodePointer action);

#endif
