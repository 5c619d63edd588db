/* Things that come from a map's THINGS, at first and again. */
#ifndef SIM_MAP_THINGS_H
#define SIM_MAP_THINGS_H

#include "sim/things.h"

/* P_SpawnMapThing, for an entry that is not a start. Returns the id, or NONE if this game has no such thing. */
int32_t spawn_map_thing(World *world, int32_t index);
/* One of MBF's helpers, at another player's start. */
int32_t spawn_dog(World *world, int32_t start);
/* A body for that player, at a start. An earlier body becomes a voodoo doll. */
int32_t spawn_body(World *world, int32_t player, const MapThing *start);
/* Whatever the skill: at the entry's place, and facing its way. */
int32_t spawn_as_entry(World *world, int32_t type, int32_t index);
/* P_NightmareRespawn: the new monster's id, or NONE if its spawn point has no room. */
int32_t respawn_corpse(World *world, int32_t id);

static inline Angle angle_of_entry(const MapThing *entry) {
    return ANGLE_45 * (Angle)(entry->angle / 45);
}

#endif
