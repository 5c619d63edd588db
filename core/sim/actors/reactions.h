/* What a thing does when it is hurt and survives, and when it is removed. */
#ifndef SIM_ACTORS_REACTIONS_H
#define SIM_ACTORS_REACTIONS_H

#include "sim/things.h"

/* The end of P_DamageMobj for a survivor: pain, and turning on the attacker, which may be NONE. */
void react_to_damage(World *world, int32_t id, int32_t source);
/* MBF's part of P_RemoveMobj. */
void forget_everyone(World *world, int32_t id);

#endif
