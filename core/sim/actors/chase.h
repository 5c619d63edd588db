/* A_Chase: an awake monster's choice, at each step, between attacking and coming closer. */
#ifndef SIM_ACTORS_CHASE_H
#define SIM_ACTORS_CHASE_H

#include "sim/actors/targets.h"

void chase(World *world, int32_t id);
/* P_CheckMeleeRange */
bool is_in_melee_range(World *world, int32_t id);
/* The same with another reach, as it would be against a thing of the usual width. */
bool is_within_reach(World *world, int32_t id, Fixed reach);
/* P_HitFriend: whether a friend's shot at its target would meet another friend first. */
bool would_hit_friend(World *world, int32_t id);

#endif
