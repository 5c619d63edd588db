/* Which incidents count in the whole game. It aims at everything and drops blood everywhere, and nobody calls those
 * bugs. */
#ifndef ANALYSIS_IN_PLAY_H
#define ANALYSIS_IN_PLAY_H

#include "analysis/incidents.h"

#define INCIDENTS_IN_PLAY ((ALL_INCIDENTS & ~INCIDENT_BIT(INCIDENT_LEFT_HANGING)) | WITH_SHARED_BLOCKS)

/* Ask as soon as it is found. */
static inline bool counts_in_play(const World *world, const Incident *incident) {
    if (incident->kind == INCIDENT_BARRIER || incident->kind == INCIDENT_LOST_WALL)
        return incident->purpose == TRACE_TO_SHOOT;
    const Thing *thing = thing_of(world, incident->thing);
    /* The final boss's cubes are meant to pass walls, and are too slow to jump them. */
    if (incident->kind == INCIDENT_FIREBALL)
        return !(thing->flags & THING_NO_CLIP) ||
               greater(magnitude(thing->dx), magnitude(thing->dy)) >= 2 * thing->radius;
    return incident->kind == INCIDENT_REMOTE_CRUSH ? thing->flags & THING_SHOOTABLE : thing->exists;
}

/* As detector_hear, but it keeps only what counts. */
static inline void detector_hear_in_play(Detector *detector, const World *world, const Event *event) {
    IncidentList *found = &detector->found;
    int32_t kept = found->count;
    detector_hear(detector, world, event);
    for (int32_t i = kept; i < found->count; i++)
        if (counts_in_play(world, &found->items[i]))
            found->items[kept++] = found->items[i];
    found->count = kept;
}

#endif
