/* Would a thing fit here, and between what floor and ceiling? */
#ifndef SIM_PHYSICS_POSITION_H
#define SIM_PHYSICS_POSITION_H

#include "sim/internal.h"

typedef struct {
    int32_t id;
    const Thing *thing;
    Fixed x, y;
    Box box;
    bool measures_only; /* a height clip, which throws the verdict away */

    /* As far as the check got. */
    int32_t sector;
    Fixed floor, ceiling, dropoff;
    int32_t floor_line, ceiling_line;
    int32_t blocking_thing, blocking_line;
} Probe;

/* The start of a check: the heights of the sector under the centre. */
static inline Probe probe_in_sector(const World *world, int32_t id, Fixed x, Fixed y, int32_t sector) {
    const Thing *thing = thing_of(world, id);
    const SectorState *centre = sector_of(world, sector);
    return (Probe){id,
                   thing,
                   x,
                   y,
                   box_around(x, y, thing->radius),
                   false,
                   sector,
                   centre->floor,
                   centre->ceiling,
                   centre->floor,
                   NONE,
                   NONE,
                   NONE,
                   NONE};
}

/* P_CheckPosition. A projectile hurts what it meets. */
bool check_position(World *world, Probe *probe);

/* MBF lets the player, though not a voodoo doll, work free of a line that it is already inside. */
static inline bool may_escape(const World *world, const Probe *probe) {
    return has_rule(world, RULE_MBF_DETAILS) && probe->id == world->state.player;
}

static inline bool is_already_across(const World *world, const Probe *probe, int32_t line) {
    Box box = box_around(probe->thing->x, probe->thing->y, probe->thing->radius);
    return box_crosses_line(&box, line_of(world, line));
}

#endif
