/* Monsters that come back on Nightmare, and items that come back in deathmatch. */
#ifndef SIM_ACTORS_RESPAWNING_H
#define SIM_ACTORS_RESPAWNING_H

#include "sim/things.h"

/* Each tic of a monster whose state lasts for ever, which is usually that of a corpse. */
void wait_to_respawn(World *world, int32_t id);
/* Told of every removal. */
void note_taken_item(World *world, int32_t id);
/* P_RespawnSpecials, once the level's clock has moved on. */
void respawn_item(World *world);

#endif
