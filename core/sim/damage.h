/* Damage and death. */
#ifndef SIM_DAMAGE_H
#define SIM_DAMAGE_H

#include "sim/things.h"

enum { FATAL_DAMAGE = 10000 };

/* P_DamageMobj. `inflictor` is what touched the victim and pushes it away, and `source` who is to blame; either may be
 * NONE. Returns what was dropped, or NONE. */
int32_t damage_thing(World *world, int32_t id, int32_t inflictor, int32_t source, int32_t damage);

static inline bool can_be_hurt(const Thing *thing) {
    return thing->flags & THING_SHOOTABLE || has_game_flag(thing, THING_BOUNCES);
}

/* Takes exactly the health that it has. */
static inline void finish_off(World *world, int32_t id) {
    damage_thing(world, id, NONE, NONE, thing_of(world, id)->health);
}

#endif
