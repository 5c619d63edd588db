/* The bug that a demo must show. It names nothing that building on to the map renumbers. */
#ifndef PROOF_GOAL_H
#define PROOF_GOAL_H

#include "analysis/incidents.h"

/* A move of fewer units than this is too small to see. */
enum { LEAST_SEEN_MOVE = 16 * UNIT };

typedef struct {
    IncidentKind kind;
    int32_t thing;  /* in THINGS: what a plane acts on, or the monster that fires */
    int32_t sector; /* that moves */
    uint32_t flags; /* the incident's */
    Ray wall;       /* the line that a shot crosses, or that is misplaced */
    Point spot;     /* where a projectile crosses it */
    Angle heading;  /* of the shot */
    Fixed from, to; /* the heights of a jump, or of a plane's step */
} Goal;

static inline bool is_about_bullets(IncidentKind kind) {
    return kind == INCIDENT_BARRIER || kind == INCIDENT_LOST_WALL;
}

static inline bool is_jump(IncidentKind kind) {
    return kind == INCIDENT_SNAP || kind == INCIDENT_FLICKER;
}

static inline Plane plane_of(const Goal *goal) {
    return goal->flags & INCIDENT_CEILING ? PLANE_CEILING : PLANE_FLOOR;
}

#endif
