/* Runs the actions of things' states, and keeps a patch from doing so without end. */
#ifndef SIM_ACTORS_ACTIONS_H
#define SIM_ACTORS_ACTIONS_H

#include "sim/things.h"

void run_action(World *world, int32_t id, CodePointer action);
/* Whether a chain of instant states has come round to one of the `steps` that it has been through. */
bool has_looped(World *world, int32_t first, int32_t steps, int32_t state);

#endif
