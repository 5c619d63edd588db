/* Setting movers going from a line. Each returns whether the engine counts it as a success. */
#ifndef SIM_SPECIALS_STARTS_H
#define SIM_SPECIALS_STARTS_H

#include "sim/specials/movers.h"
#include "sim/specials/specials.h"

/* EV_DoDoor, EV_DoPlat, EV_DoFloor, EV_DoCeiling, EV_DoElevator, and Boom's generalized kinds of them. */
bool start_tagged_movers(World *world, const Line *line, const Special *special);
/* EV_VerticalDoor */
bool use_manual_door(World *world, const Line *line, const Special *special, bool by_player);
/* EV_StopPlat and EV_CeilingCrushStop, or their undoing. Returns whether any changed. */
bool set_frozen(World *world, int32_t tag, Plane plane, bool frozen);
/* EV_DoDonut */
bool start_donuts(World *world, const Line *line, const Special *special);
/* EV_DoChange */
bool retexture_floors(World *world, const Line *line, const Special *special);

Fixed target_of_special(World *world, int32_t sector, const Line *line, const Special *special);
/* A mover between where the plane is now and a target. */
Mover mover_towards(const World *world, int32_t sector, const Special *special, Fixed target);

static inline bool is_busy(const World *world, int32_t sector, Plane plane) {
    return mover_in_the_way(world, sector, plane) != NONE;
}

/* The next sector that a line acts on, after one that may be NONE; or NONE. */
static inline int32_t next_sector_of(const World *world, const Line *line, const Special *special, int32_t after) {
    if (is_generalized(special) && special->activation == BY_HAND)
        return after == NONE ? line->back : NONE;
    return next_tagged(world, line->tag, after);
}

#endif
