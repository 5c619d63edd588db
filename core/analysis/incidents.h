/* Turns events into "this bug happened". Verdicts, sweeps and the map checker all rely on this one definition. */
#ifndef ANALYSIS_INCIDENTS_H
#define ANALYSIS_INCIDENTS_H

#include "sim/world.h"

typedef enum {
    /* A projectile stepped from (from_x, from_y) to (x, y), clean over a `line` that would have stopped it. */
    INCIDENT_FIREBALL,
    /* The trace of `thing` from (from_x, from_y) ended at (x, y) on a `line` that is `gap` away. The engine put the
     * line at distance `to` along the trace; it lies at `from`. */
    INCIDENT_BARRIER,
    /* A trace went on through a wall at (x, y). The rest is as for a barrier. */
    INCIDENT_LOST_WALL,
    /* A plane's step `from` `to` was undone for a thing `height` tall in a space of `gap`. At least one of OPENING,
     * REMOTE and STUCK_ELSEWHERE holds: an honest block is no incident. */
    INCIDENT_BLOCKED,
    /* A sector hurt, gibbed or destroyed a thing that it does not touch. `height` and `gap` are as for a block. */
    INCIDENT_REMOTE_CRUSH,
    /* A plane's move changed a thing's z `from` `to` without carrying it. `line` is the ledge that it landed on, and
     * `other` the solid thing that ended its scan, if any. */
    INCIDENT_SNAP,
    /* A plane moved `from` `to` and left behind a thing that rested on it or hung from it. */
    INCIDENT_LEFT_HANGING,
    /* Follows, and repeats, a snap that reversed the same thing's last one. */
    INCIDENT_FLICKER,
    INCIDENT_KIND_COUNT
} IncidentKind;

enum {
    INCIDENT_CEILING = 1 << 0,         /* the plane is a ceiling */
    INCIDENT_OPENING = 1 << 1,         /* the plane was making more room */
    INCIDENT_REMOTE = 1 << 2,          /* the thing does not overlap the moving sector */
    INCIDENT_STUCK_ELSEWHERE = 1 << 3, /* the moving plane is not one of the two that the thing is stuck between */
    INCIDENT_LAST_STEP = 1 << 4,       /* the step was the mover's snap to its target, so it will not be tried again */
    INCIDENT_ENDED_EARLY = 1 << 5,     /* the thing's height scan did */
    INCIDENT_NO_BLOCKMAP = 1 << 6,     /* no moving sector can find the thing */
    INCIDENT_TWO_SIDED = 1 << 7,       /* the wall is a closed door or a step */
    INCIDENT_LEADING = 1 << 8,         /* the line was met only as the 0 that leads a block's list */
    INCIDENT_NUMERATOR_WRAPPED = 1 << 9,
    INCIDENT_DENOMINATOR_WRAPPED = 1 << 10,
    INCIDENT_EMERGED = 1 << 11, /* the projectile came out on the far side; added when it does, if still in `found` */
    INCIDENT_SHARED = 1 << 12,  /* something was really in the plane's way as well; see WITH_SHARED_BLOCKS */
    INCIDENT_WRAPPED_ROUND = 1 << 13, /* the projectile went from one end of the coordinates to the other */
};

/* Indices that do not apply are NONE, and other values 0. */
typedef struct {
    IncidentKind kind;
    int32_t tic; /* tics run, counting the one in which it happened */
    uint32_t flags;
    int32_t thing, other, line, sector;
    Fixed x, y, z; /* of the thing, unless the kind says otherwise */
    Fixed from_x, from_y;
    Fixed from, to;
    Fixed gap, height;
    TracePurpose purpose;
} Incident;

#define INCIDENT_BIT(kind) (1U << (kind))
#define ALL_INCIDENTS (INCIDENT_BIT(INCIDENT_KIND_COUNT) - 1)
/* Among a detector's kinds, it has the first blocker of a step reported even if an honest one follows. */
#define WITH_SHARED_BLOCKS INCIDENT_BIT(INCIDENT_KIND_COUNT)

typedef LIST(Incident) IncidentList;

typedef struct {
    IncidentList found; /* in order; the owner may empty it at any time */
    uint32_t kinds;     /* INCIDENT_BITs */
    struct Evidence *evidence;
} Detector;

/* Looks for the given kinds in one world, or in several worlds of one level in turn. */
void detector_open(Detector *detector, uint32_t kinds);
/* Set this as the world's listener. It asks for no DETAIL_EVENTS. */
Listener detector_listener(Detector *detector);
/* Or call this from a listener of your own, which asks for at least the same events. */
void detector_hear(Detector *detector, const World *world, const Event *event);
/* Empties `found` and forgets the past. Call it on rewinding or changing the world. */
void detector_reset(Detector *detector);
void detector_close(Detector *detector);

#endif
