/* Would a thing fit here, and between what floor and ceiling? The answer is left in the world's probe. */
#ifndef SIM_PHYSICS_POSITION_H
#define SIM_PHYSICS_POSITION_H

#include "sim/things.h"

/* The start of a check: the heights of the sector under the centre. */
static inline Probe *begin_probe(World *world, int32_t id, Fixed x, Fixed y, int32_t sector) {
    const SectorState *centre = sector_of(world, sector);
    Probe *probe = &world->state.probe;
    *probe = (Probe){.id = id,
                     .x = x,
                     .y = y,
                     .box = box_around(x, y, thing_of(world, id)->radius),
                     .sector = sector,
                     .floor = centre->floor,
                     .ceiling = centre->ceiling,
                     .dropoff = centre->floor,
                     .floor_line = NONE,
                     .ceiling_line = NONE,
                     .last_line = NONE,
                     .blocking_thing = NONE,
                     .blocking_line = NONE};
    return probe;
}

/* P_CheckPosition, after begin_probe. A projectile hurts what it meets, and a player picks it up. */
bool check_position(World *world);

/* MBF lets a player, though not a voodoo doll, work free of a line that it is already inside. */
static inline bool may_escape(const World *world, const Probe *probe) {
    return has_rule(world, RULE_PLAYERS_WORK_FREE) && is_player_body(thing_of(world, probe->id)) &&
           !is_voodoo_doll(world, probe->id);
}

static inline bool is_already_across(const World *world, const Probe *probe, int32_t line) {
    const Thing *thing = thing_of(world, probe->id);
    Box box = box_around(thing->x, thing->y, thing->radius);
    return box_crosses_line(&box, line_of(world, line));
}

#endif
