/* One attempt to put a thing somewhere else. Only the place of arrival is tested, never the way there. */
#ifndef SIM_PHYSICS_MOVE_H
#define SIM_PHYSICS_MOVE_H

#include "sim/internal.h"

typedef enum { ON_FOOT, BY_MOMENTUM } Gait;

typedef struct {
    bool succeeded;
    int32_t blocking_thing, blocking_line, ceiling_line;
} Move;

/* P_TryMove */
Move try_move(World *world, int32_t id, Fixed x, Fixed y, Gait gait);
/* P_SlideMove: what a player does when a move fails. */
void slide(World *world, int32_t id);
/* P_XYMovement, without the friction. */
void move_by_momentum(World *world, int32_t id);
/* P_ApplyTorque */
void apply_torque(World *world, int32_t id);

/* P_PlayerThink */
void obey_input(World *world);
/* P_MobjThinker. A turn that changes nothing leaves the thing asleep. */
void run_thing(World *world, int32_t id);
/* For a thing with no momentum: whether its next turn would move it up or down. */
bool is_out_of_place(const Thing *thing);

#endif
