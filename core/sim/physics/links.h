/* Where the engine looks for a thing: the block under its centre and, in Boom, the sectors that it touches. */
#ifndef SIM_PHYSICS_LINKS_H
#define SIM_PHYSICS_LINKS_H

#include "sim/internal.h"

/* Lists, in scan order, the lines that a box crosses. The list is Scratch.crossed_lines. */
const IndexList *find_crossed_lines(World *world, Box box);

/* P_SetThingPosition, where the thing now is. */
void link_thing(World *world, int32_t id);
/* The same, just after a position check there has found its sector and listed the lines that it crosses. */
void link_checked_thing(World *world, int32_t id, int32_t sector);
/* Boom's linking uses the variables of the position check, even in the middle of one. */
void overwrite_probe(World *world, int32_t id);
void unlink_thing(World *world, int32_t id);

/* Gives it the heights of the sector under its centre, whatever else its box covers. */
static inline void take_centre_heights(const World *world, Thing *thing) {
    thing->floor = thing->dropoff = sector_of(world, thing->sector)->floor;
    thing->ceiling = sector_of(world, thing->sector)->ceiling;
}

#endif
