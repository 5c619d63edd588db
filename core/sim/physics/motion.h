/* How a thing moves by itself in a tic: input, momentum, friction and gravity. */
#ifndef SIM_PHYSICS_MOTION_H
#define SIM_PHYSICS_MOTION_H

#include "sim/physics/move.h"

/* P_MovePlayer, unless a teleport has just frozen the player. Returns whether the input was obeyed. */
bool obey_input(World *world, Player *player);
/* P_XYMovement */
void move_horizontally(World *world, int32_t id);
/* P_ZMovement */
void move_vertically(World *world, int32_t id);
/* For a thing with no momentum: whether it might move up or down in the next tic. */
bool is_out_of_place(const World *world, const Thing *thing);

/* In stepping.c: P_XYMovement, without the friction. */
void move_by_momentum(World *world, int32_t id);
/* In slide.c: P_SlideMove, which is what a player does when a move fails. */
void slide(World *world, int32_t id);
/* In torque.c: P_ApplyTorque. */
void apply_torque(World *world, int32_t id);

#endif
