/* Whether a point is on a player's screen. Unlike the engine's test of sight, it leaves the world untouched. */
#ifndef ANALYSIS_ON_SCREEN_H
#define ANALYSIS_ON_SCREEN_H

#include "sim/world.h"

/* Things and see-through textures hide nothing, and what is very far off is too small to count. */
bool is_on_screen(const World *world, const Player *player, Point place, Fixed z);

#endif
