/* One attempt to put a thing somewhere else. Only the place of arrival is tested, never the way there. */
#ifndef SIM_PHYSICS_MOVE_H
#define SIM_PHYSICS_MOVE_H

#include "sim/things.h"

typedef enum { ON_FOOT, BY_MOMENTUM } Gait;

typedef struct {
    bool succeeded;
    int32_t blocking_thing, blocking_line;
} Move;

/* P_TryMove. A failure leaves the special lines that the box crossed in the world's scratch. */
Move try_move(World *world, int32_t id, Fixed x, Fixed y, Gait gait);
/* One step of a walking monster. */
bool step_thing(World *world, int32_t id, Fixed dx, Fixed dy);

#endif
