/* A short cut for a player who pushes into a corner. Such a turn is the dearest there is, several moves and traces that
 * all fail, and it comes round unchanged until the player or the world does something else. */
#ifndef SIM_WEDGE_H
#define SIM_WEDGE_H

#include "sim/internal.h"

/* As run_thing. */
void run_player(World *world);

#endif
