/* Finds room in a scene's map for the player, and beside them for pillars that carry switches. */
#ifndef LIVE_SWITCH_PLACES_H
#define LIVE_SWITCH_PLACES_H

#include "proof/cues.h"

typedef struct {
    Point start;
    int32_t degrees; /* towards the first pillar */
    Box pillars[MAX_CUES + 1];
} SwitchPlaces;

/* There is a pillar for each cue, in reach of the start and out of the way to the bug. The start is the one given, if
 * the player can walk from there to the bug. False if there is no room. */
bool find_switch_places(SwitchPlaces *places, const Rehearsal *rehearsal, const Cues *cues, Point start);

#endif
