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
int32_t fire_player_missile(World *world, const Player *player, int32_t type);

/* A_FireOldBFG, A_WeaponProjectile, A_WeaponBulletAttack and A_WeaponMeleeAttack. */
void fire_old_bfg(World *world, const Player *player);
void fire_patched_missile(World *world, const Player *player, const int32_t *arguments);
void fire_patched_bullets(World *world, const Player *player, const int32_t *arguments);
void strike_as_patched(World *world, const Player *player, const int32_t *arguments);

#endif
