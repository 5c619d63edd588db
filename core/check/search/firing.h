/* Plays the plans that fire one bullet or one fireball. */
#ifndef CHECK_SEARCH_FIRING_H
#define CHECK_SEARCH_FIRING_H

#include "check/search/plan.h"

enum { BULLET_RANGE = 2048, CLEAR_DISTANCE = 96 * UNIT, LONGEST_FLIGHT = 70 };

/* A plan's heading, as scripts write it. */
void print_heading(Buffer *out, int32_t heading);

void play_bullet(MapSearch *search, const Plan *plan);
void play_fireball(MapSearch *search, const Plan *plan);

#endif
