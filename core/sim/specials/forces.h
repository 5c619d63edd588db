/* Boom's lines that act from the start: conveyors, friction, wind, currents, point pushers and deep water. */
#ifndef SIM_SPECIALS_FORCES_H
#define SIM_SPECIALS_FORCES_H

#include "sim/things.h"

enum { MAX_FORCES = 1 << 20 };

/* Lets lines of Boom's types be set off. Does nothing under rules that lack them, or a second time. */
void switch_on_boom_types(World *world);
/* After that, and once the sectors have their types. Does nothing a second time. */
void start_forces(World *world);
/* For their one thinker. */
void run_forces(World *world);

/* The type that a sector has at the start. */
static inline SectorType type_as_stored(int16_t number) {
    return (SectorType){number, number & SECTOR_SECRET_BIT, (uint8_t)(number >> SECTOR_FORCES_SHIFT & 3)};
}

#endif
