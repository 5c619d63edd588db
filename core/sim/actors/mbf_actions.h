/* The actions that MBF gave things. They take their amounts from a frame's two spare numbers. */
#ifndef SIM_ACTORS_MBF_ACTIONS_H
#define SIM_ACTORS_MBF_ACTIONS_H

#include "sim/things.h"

void run_mbf_action(World *world, int32_t id, CodePointer action);

#endif
