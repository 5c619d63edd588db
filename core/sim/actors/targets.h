/* How a monster comes by a target. */
#ifndef SIM_ACTORS_TARGETS_H
#define SIM_ACTORS_TARGETS_H

#include "sim/things.h"

/* P_LookForPlayers. Unless it looks all round, a monster misses a player who is behind it and not close. */
bool look_for_players(World *world, int32_t id, bool all_round);
/* A_Look */
void look(World *world, int32_t id);
/* A_FaceTarget. False if it has none. */
bool face_target(World *world, int32_t id);
/* The end of P_DamageMobj for a survivor: pain, and turning on the attacker, which may be NONE. */
void react_to_damage(World *world, int32_t id, int32_t source);

static inline const Thing *target_of(const World *world, const Thing *thing) {
    return thing_if_any(world, thing->target);
}

static inline void set_target(World *world, int32_t id, int32_t target) {
    refer_to(world, &edit_thing(world, id)->target, target);
}

#endif
