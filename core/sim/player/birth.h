/* Where players appear, at the start of a level and after death in a network game. */
#ifndef SIM_PLAYER_BIRTH_H
#define SIM_PLAYER_BIRTH_H

#include "sim/things.h"

/* P_SpawnPlayer, at an entry of THINGS. With NONE, the map has no such start, and that is a fault. */
void spawn_player(World *world, int32_t number, int32_t start);
void spawn_for_deathmatch(World *world, int32_t number);
/* G_DoReborn, for a network game. The old body stays as a corpse. */
void respawn_player(World *world, int32_t number);

#endif
