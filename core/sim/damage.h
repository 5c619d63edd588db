/* Damage and death. */
#ifndef SIM_DAMAGE_H
#define SIM_DAMAGE_H

#include "sim/things.h"

enum { FATAL_DAMAGE = 10000 };

/* P_DamageMobj. `inflictor` is what touched the victim and pushes it away, and `source` who is to blame; either may be
 * NONE. Returns what was dropped, or NONE. */
int32_t damage_thing(World *world, int32_t id, int32_t inflictor, int32_t source, int32_t damage);

#endif
