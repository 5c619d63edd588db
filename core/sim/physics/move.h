/* One attempt to put a thing somewhere else. Only the place of arrival is tested, never the way there. */
#ifndef SIM_PHYSICS_MOVE_H
#define SIM_PHYSICS_MOVE_H

#include "sim/things.h"

typedef enum { ON_FOOT, BY_MOMENTUM, LEAPING /* a dog, after its target */ } Gait;

/* P_TryMove. A failure leaves its cause in the world's probe, and the special lines that the box crossed in its
 * scratch. */
bool try_move(World *world, int32_t id, Fixed x, Fixed y, Gait gait);
/* One step of a walking monster. */
bool step_thing(World *world, int32_t id, Fixed dx, Fixed dy);

#endif
