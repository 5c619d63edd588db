/* Doors, lifts, floors and ceilings, once they have been set going. */
#ifndef SIM_SPECIALS_MOVERS_H
#define SIM_SPECIALS_MOVERS_H

#include "sim/internal.h"

enum { DOOR_WAIT = 150, LIFT_WAIT = 105, HALF_MINUTE = 1050, SECTOR_TYPE_BITS = 31 };

/* Makes it a thinker and, unless it is raw, makes its sector busy. */
void add_mover(World *world, Mover mover);
/* Also wakes it. */
Mover *edit_mover(World *world, int32_t index);
void run_mover(World *world, int32_t index);
Crush crush_of_next_step(const World *world, const Mover *mover);
/* The mover that keeps another from starting on this plane, or NONE. */
int32_t mover_in_the_way(const World *world, int32_t sector, Plane plane);
/* A mover that ends at its target, and leaves its sector free for others. */
void start_plane(World *world, int32_t sector, Plane plane, Direction direction, Fixed speed, Fixed target, bool crush);
/* Whatever stands there feels it at once. */
void set_sector_type(World *world, int32_t sector, SectorType type);
/* If the sector was loaded with type 10 or 14. */
void start_timed_door(World *world, int32_t sector);

/* The part of a sector's type that says what it starts with. */
static inline int32_t starting_type_of(const World *world, int32_t sector) {
    int32_t type = world->level->sectors.items[sector].special;
    return has_rule(world, RULE_SECTOR_TYPE_BITS) ? type & SECTOR_TYPE_BITS : type;
}

static inline bool is_lift(const Mover *mover) {
    return mover->kind >= MOVER_LIFT && mover->kind <= MOVER_LIFT_RAISE;
}

static inline bool is_door(const Mover *mover) {
    return mover->kind >= MOVER_DOOR_CYCLE && mover->kind <= MOVER_DOOR_OPEN_LATER;
}

static inline bool is_ceiling_mover(const Mover *mover) {
    return mover->kind >= MOVER_CEILING;
}

#endif
