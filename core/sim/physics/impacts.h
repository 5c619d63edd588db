/* What projectiles and charging lost souls do to what they meet, and how a projectile ends. */
#ifndef SIM_PHYSICS_IMPACTS_H
#define SIM_PHYSICS_IMPACTS_H

#include "sim/things.h"

/* Their half of PIT_CheckThing, for a thing that they overlap in plan. */
Contact strike(World *world, int32_t id, int32_t other);
/* After a failed move: it bursts, or the sky swallows it. `other` and `line` are what refused the move. */
void stop_missile(World *world, int32_t id, int32_t other, int32_t line);
/* P_ExplodeMissile. It lasts, as an ordinary thing, until its death states end. */
void burst_missile(World *world, int32_t id, MissileEnd why, int32_t other, int32_t line);

/* From one to eight times its type's damage. */
static inline int32_t draw_impact_damage(World *world, RandomUse use, const Thing *thing) {
    return draw_damage(world, use, 8, type_of(world, thing)->damage);
}

/* Whether it passes over and under things, as a projectile does. */
static inline bool is_thrown(const Thing *thing) {
    return thing->flags & THING_MISSILE || (has_game_flag(thing, THING_BOUNCES) && !(thing->flags & THING_SOLID));
}

#endif
