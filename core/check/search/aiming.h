/* A short cut for the search for fireballs: most shots are sure to burst on the first wall, and need not be fired. */
#ifndef CHECK_SEARCH_AIMING_H
#define CHECK_SEARCH_AIMING_H

#include "check/search/shots.h"

enum { HEADING_STEP = 300, HEADINGS = FULL_TURN / HEADING_STEP };

/* Sets, for each of the HEADINGS, whether the plan's shot might come through a wall. */
void find_hopeful_headings(MapSearch *search, const Plan *plan, bool *is_hopeful);

#endif
