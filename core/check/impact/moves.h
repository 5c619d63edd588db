/* Learns what each action moves, from the movers that it starts in the simulation. No tic is run, so no thing is in
 * the way. */
#ifndef CHECK_IMPACT_MOVES_H
#define CHECK_IMPACT_MOVES_H

#include "check/impact/routes.h"

typedef struct {
    MapSearch *search;
    World *start, *fresh;
    World *played; /* in which all that has been set off has run its course, since a target depends on its neighbours */
} MoveFinder;

/* Also fills in the timed doors. */
void move_finder_open(MoveFinder *finder, Routes *routes, Mode mode);
/* Sets the action off, and adds to its moves. Returns whether any is new. */
bool find_moves(MoveFinder *finder, MapAction *action, bool is_first_time);
void move_finder_close(MoveFinder *finder);

#endif
