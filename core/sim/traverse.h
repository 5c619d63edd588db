/* P_PathTraverse: the lines and things along a trace, nearest first. */
#ifndef SIM_TRAVERSE_H
#define SIM_TRAVERSE_H

#include "sim/internal.h"

typedef enum { FIND_WALLS_QUIETLY, FIND_WALLS, FIND_WALLS_AND_TARGETS } Quarry;

/* A start on a block boundary moves a unit east or north; the end stays. */
Ray nudged_off_grid(const World *world, Ray path);
/* Replaces those of the last trace. */
void collect_intercepts(World *world, Ray trace, Quarry quarry);
/* False when none is left within the trace's length. */
bool next_intercept(World *world, Intercept *nearest);

#endif
