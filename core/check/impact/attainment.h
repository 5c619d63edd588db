/* What can be picked up, shot or stood on from the places that a playthrough has reached. */
#ifndef CHECK_IMPACT_ATTAINMENT_H
#define CHECK_IMPACT_ATTAINMENT_H

#include "check/impact/playthrough.h"

/* The bits of Playthrough.exposure. */
enum { IS_IN_SIGHT = 1, LETS_WALKERS_OUT = 2, LETS_FLYERS_OUT = 4 };

/* A zone is in sight if some opening joins it to the player. A monster gets out if it can go there, or to a
 * teleporter. */
void find_exposure(Playthrough *play);

/* The breakage may be NULL, or one that changes no route and so needs no playthrough of its own. */
bool can_pick_up(const Playthrough *play, int32_t thing, const Breakage *breakage);
bool can_kill(const Playthrough *play, int32_t thing, const Breakage *breakage);
bool can_stand_in(const Playthrough *play, int32_t sector);

#endif
