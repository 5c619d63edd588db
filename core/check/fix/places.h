/* Where a thing in trouble could stand instead. */
#ifndef CHECK_FIX_PLACES_H
#define CHECK_FIX_PLACES_H

#include "check/report/findings.h"

/* A thing in trouble, in the world of the search's trial at the moment that it showed. */
typedef struct {
    MapSearch *search;
    const World *start, *then;
    Mode mode;
    int32_t id;
    Thing thing;
    Clearance clearance; /* at the start */
    bool is_at_exit;     /* a teleporter brought it, so it is the exit that moves */
} FaultyThing;

/* Each is tried if the one before gave no fix. */
typedef enum { NUDGE_LEAST, NUDGE_CLEAR_OF_LINES, NUDGE_FAR, NUDGE_COUNT } Nudge;

/* Its id is NONE if the finding cannot be played again. */
FaultyThing faulty_thing_of(Check *check, int32_t leader);
bool find_nearest_place(const FaultyThing *faulty, Nudge nudge, Point *nearest);

#endif
