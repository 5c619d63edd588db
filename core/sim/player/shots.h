/* What each of the player's weapons does to the world when it goes off. */
#ifndef SIM_PLAYER_SHOTS_H
#define SIM_PLAYER_SHOTS_H

#include "sim/things.h"

void punch(World *world, const Player *player);
void saw(World *world, const Player *player);
/* Aimed once for all. Only a single bullet can be dead on. */
void fire_gun(World *world, const Player *player, int bullets, bool is_dead_on);
void fire_both_barrels(World *world, const Player *player);
/* P_SpawnPlayerMissile */
void fire_player_missile(World *world, const Player *player, int32_t type);

#endif
