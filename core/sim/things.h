/* The lives of things: spawning, damage and death. The public half is in actions.h. */
#ifndef SIM_THINGS_H
#define SIM_THINGS_H

#include "sim/internal.h"

enum { FATAL_DAMAGE = 10000 };

/* P_SpawnMapThing for each entry of THINGS, so that an entry's index is its id. */
void spawn_map_things(World *world);
/* Keeps room for the drop of every thing, so that no Thing moves in memory during a tic. */
void reserve_things(World *world, int32_t count);
/* P_DamageMobj. It pushes the victim away from `source`, unless that is NONE. Returns what was dropped, or NONE. */
int32_t damage_thing(World *world, int32_t id, int32_t source, int32_t damage);

static inline bool is_player_body(const Thing *thing) {
    return thing->type == TYPE_PLAYER;
}

static inline bool thing_overlaps(const Thing *other, Fixed x, Fixed y, Fixed radius) {
    Fixed reach = add(other->radius, radius);
    return greater(magnitude(sub(other->x, x)), magnitude(sub(other->y, y))) < reach;
}

static inline void push_thing(Thing *thing, Angle angle, Fixed thrust) {
    thing->dx = add(thing->dx, mul(thrust, cosine(angle)));
    thing->dy = add(thing->dy, mul(thrust, sine(angle)));
}

#endif
