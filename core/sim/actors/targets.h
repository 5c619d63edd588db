/* How a monster comes by a target. */
#ifndef SIM_ACTORS_TARGETS_H
#define SIM_ACTORS_TARGETS_H

#include "sim/things.h"

enum { GRUDGE = 100 }; /* steps for which a monster keeps to a target */

/* P_LookForPlayers. Unless it looks all round, a monster misses a player who is behind it and not close. */
bool look_for_players(World *world, int32_t id, bool all_round);
/* P_LookForTargets: players, and from Boom on other monsters too. */
bool look_for_targets(World *world, int32_t id, bool all_round);
/* P_HelpFriend: takes on the attacker of a badly hurt monster of its own side. */
bool comes_to_help(World *world, int32_t id);
/* A_Look */
void look(World *world, int32_t id);
/* A_FaceTarget. False if it has none. */
bool face_target(World *world, int32_t id);

static inline const Thing *target_of(const World *world, const Thing *thing) {
    return thing_if_any(world, thing->target);
}

static inline void set_target(World *world, int32_t id, int32_t target) {
    refer_to(world, &edit_thing(world, id)->target, target);
}

static inline bool are_on_one_side(const Thing *a, const Thing *b) {
    return is_friend(a) == is_friend(b);
}

static inline bool is_badly_hurt(const World *world, const Thing *thing) {
    return add(thing->health, thing->health) < type_of(world, thing)->health;
}

#endif
