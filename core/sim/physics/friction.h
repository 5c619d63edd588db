/* Boom's ice and mud. Boom marks the players on such floors each tic, and MBF looks under any thing when it needs to.
 */
#ifndef SIM_PHYSICS_FRICTION_H
#define SIM_PHYSICS_FRICTION_H

#include "sim/things.h"

enum { USUAL_FRICTION = 59392, USUAL_GRIP = 2048 };

typedef struct {
    Fixed friction; /* the share of momentum that a tic leaves: more on ice, less in mud */
    Fixed grip;     /* the thrust for each unit of input */
} Footing;

/* P_GetFriction, for MBF. */
Footing footing_on_floors(const World *world, const Thing *thing);
/* P_GetMoveFactor: mud gives more grip to a thing that is already moving. */
Footing take_footing(World *world, int32_t id);
/* For the end of a move that began at `from`. */
Fixed take_friction(World *world, int32_t id, Point from);
/* Whether it would bounce off a wall. */
bool is_on_ice(const World *world, const Thing *thing);

static inline bool has_floor_effects(const World *world) {
    return !IS_SMALL_BUILD && world->state.has_floor_effects;
}

#endif
