/* Whether a point is on a player's screen. Unlike the engine's test of sight, it leaves the world untouched. */
#ifndef ANALYSIS_ON_SCREEN_H
#define ANALYSIS_ON_SCREEN_H

#include "sim/world.h"

/* Whether no wall, floor or ceiling lies between the two, whichever way the eye faces. */
bool has_clear_view(const World *world, Point eye, Fixed eye_z, Point place, Fixed z);
/* Things and see-through textures hide nothing, and what is very far off is too small to count. */
bool is_on_screen(const World *world, const Player *player, Point place, Fixed z);

#endif
