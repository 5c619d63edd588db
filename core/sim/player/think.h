/* P_PlayerThink: a player's whole tic, before any thinker's. */
#ifndef SIM_PLAYER_THINK_H
#define SIM_PLAYER_THINK_H

#include "sim/things.h"

void run_player(World *world, Player *player);
/* P_CalcHeight: how far the weapon bobs, and the height of the eyes. */
void measure_view(World *world, Player *player);
/* When the player's body comes to rest. */
void stop_running(World *world, const Player *player);

#endif
