/* What a detector remembers between events. Private to the incident files. */
#ifndef ANALYSIS_EVIDENCE_H
#define ANALYSIS_EVIDENCE_H

#include "analysis/incidents.h"

typedef struct {
    int32_t thing;
    TracePurpose purpose;
    Ray ray;
    Fixed z, slope, range;
} TraceStart;

/* An intercept whose products overflowed. */
typedef struct {
    int32_t line;
    Fixed fraction;
    uint32_t flags;
} Overflow;

typedef struct {
    int32_t sector;
    bool is_ceiling, is_snap, is_undoing;
    Fixed from, to, target;
} PlaneStep;

typedef struct {
    int32_t thing, serial; /* the game uses a thing's slot again */
    Fixed from;
    bool rose, ended_early;
} Jump;

/* At most one for each thing. Emptied by zeroing the list's count. */
typedef struct {
    LIST(Jump) list;
    IndexList slots; /* by thing: where it is in the list, if it is there at all */
} Jumps;

typedef struct Evidence {
    struct {
        int32_t thing;
        Point from;
    } launch; /* a projectile whose first position has yet to be tested */

    TraceStart trace;
    LIST(Overflow) overflows;

    PlaneStep step;
    Jumps jumps;           /* in this step */
    IncidentList blockers; /* of this step */
    Jumps last_snaps;      /* one for each thing that has snapped */

    /* When each plane last moved, on a clock that a reset only advances, so that nothing needs clearing. */
    int64_t *moved_at, epoch, latest;
} Evidence;

static inline bool wants(const Detector *detector, IncidentKind kind) {
    return detector->kinds & INCIDENT_BIT(kind);
}

/* An incident at a thing's position, with nothing else filled in. */
Incident incident_about(const World *world, IncidentKind kind, int32_t id);
void detector_report(Detector *detector, const Incident *incident);

void hear_move(Detector *detector, const World *world, const MoveTried *move);
void hear_launch(Evidence *evidence, const MissileLaunched *launch);
void hear_trace_start(Evidence *evidence, const TraceStarted *trace);
void hear_intercept(Evidence *evidence, const InterceptEvent *met);
void hear_trace_end(Detector *detector, const World *world, const TraceEnded *end);
void hear_plane_tried(Evidence *evidence, const PlaneTried *tried);
void hear_height_change(Evidence *evidence, const ThingClipped *clip);
void hear_squeeze(Detector *detector, const World *world, const ThingSqueezed *squeeze);
void hear_plane_moved(Detector *detector, const World *world);

#endif
