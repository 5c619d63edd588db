/* Boom's touch lists: which things overlap each sector, newest contact first. */
#ifndef SIM_PHYSICS_TOUCHES_H
#define SIM_PHYSICS_TOUCHES_H

#include "sim/internal.h"

/* P_CreateSecNodeList: the sectors of these lines, and the one under its centre. Old contacts keep their places. */
void update_touches(World *world, int32_t id, const IndexList *crossed_lines);
void clear_touches(World *world, int32_t id);
bool thing_touches(const World *world, int32_t id, int32_t sector);

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the last argument is declared as a variable.
#define FOR_EACH_TOUCH_OF(world, sector, touch) \
    for (int32_t touch = sector_of(world, sector)->first_touch; touch != NONE; \
         touch = (world)->touches.items[touch].next_in_sector)

#define FOR_EACH_TOUCH_BY(world, thing, touch) \
    for (int32_t touch = (thing)->first_touch; touch != NONE; touch = (world)->touches.items[touch].next_of_thing)
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

#endif
