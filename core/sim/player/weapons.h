/* The states of the weapon in a player's hands: raising, readiness, firing and changing. */
#ifndef SIM_PLAYER_WEAPONS_H
#define SIM_PLAYER_WEAPONS_H

#include "sim/things.h"

/* P_SetupPsprites: starts to raise the one that the player has chosen. */
void take_up_weapon(World *world, Player *player);
void lower_weapon(World *world, Player *player);
/* P_MovePsprites */
void run_weapon(World *world, Player *player);

#endif
