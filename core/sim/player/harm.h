/* A player's side of damage and death: armour, harmful floors, and the counts of kills and frags. */
#ifndef SIM_PLAYER_HARM_H
#define SIM_PLAYER_HARM_H

#include "sim/things.h"

/* For a body or voodoo doll about to be damaged. Gives what its armour leaves; false if it is invulnerable. */
bool protect_player(World *world, int32_t id, int32_t source, int32_t *damage);
/* For anything that is dying. The source may be NONE. */
void count_death(World *world, int32_t id, int32_t source);
/* P_PlayerInSpecialSector: harmful floors and secrets. */
void feel_floor(World *world, Player *player);

#endif
