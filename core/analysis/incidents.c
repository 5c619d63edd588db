#include "analysis/evidence.h"

enum {
    OF_MISSILES = INCIDENT_BIT(INCIDENT_WALL_CROSSED),
    OF_TRACES = INCIDENT_BIT(INCIDENT_GHOST_HIT) | INCIDENT_BIT(INCIDENT_LOST_WALL),
    OF_SQUEEZES = INCIDENT_BIT(INCIDENT_WRONG_BLOCK) | INCIDENT_BIT(INCIDENT_REMOTE_CRUSH),
    OF_JUMPS = INCIDENT_BIT(INCIDENT_SNAP) | INCIDENT_BIT(INCIDENT_FLICKER),
    OF_PLANES = OF_SQUEEZES | OF_JUMPS | INCIDENT_BIT(INCIDENT_LEFT_HANGING),
};

static const struct {
    void (*hear)(Detector *detector, const World *world, const int32_t *values);
    uint32_t serves; /* INCIDENT_BITs */
} hearers[EVENT_KIND_COUNT] = {
    [EVENT_MOVE_TRIED] = {hear_move, OF_MISSILES},         [EVENT_MISSILE_LAUNCHED] = {hear_launch, OF_MISSILES},
    [EVENT_TRACE_STARTED] = {hear_trace_start, OF_TRACES}, [EVENT_INTERCEPT] = {hear_intercept, OF_TRACES},
    [EVENT_TRACE_ENDED] = {hear_trace_end, OF_TRACES},     [EVENT_PLANE_TRIED] = {hear_plane_tried, OF_PLANES},
    [EVENT_THING_CLIPPED] = {hear_clip, OF_JUMPS},         [EVENT_THING_SQUEEZED] = {hear_squeeze, OF_SQUEEZES},
    [EVENT_PLANE_UNDONE] = {hear_plane_undone, OF_PLANES}, [EVENT_PLANE_MOVED] = {hear_plane_moved, OF_PLANES},
};

static void hear(void *context, const World *world, const Event *event) {
    Detector *detector = context;
    if (hearers[event->kind].serves & detector->kinds)
        hearers[event->kind].hear(detector, world, event->values);
}

void detector_open(Detector *detector, uint32_t kinds) {
    *detector = (Detector){.kinds = kinds, .evidence = allocate(1, sizeof(Evidence))};
    detector_reset(detector);
}

Listener detector_listener(Detector *detector) {
    Listener listener = {hear, detector, 0};
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        if (hearers[kind].serves & detector->kinds)
            listener.kinds |= EVENT_BIT(kind);
    return listener;
}

void detector_reset(Detector *detector) {
    Evidence *evidence = detector->evidence;
    detector->found.count = evidence->last_snaps.count = 0;
    evidence->epoch = evidence->latest += 2;
    evidence->launch.thing = NONE;
}

void detector_close(Detector *detector) {
    Evidence *evidence = detector->evidence;
    if (evidence) {
        free(evidence->overflows.items);
        free(evidence->jumps.items);
        free(evidence->blockers.items);
        free(evidence->last_snaps.items);
        free(evidence->moved_at);
    }
    free(evidence);
    free(detector->found.items);
    *detector = (Detector){0};
}

Incident incident_about(const World *world, IncidentKind kind, int32_t id) {
    const Thing *thing = thing_of(world, id);
    return (Incident){.kind = kind,
                      .tic = world->state.tic,
                      .thing = id,
                      .other = NONE,
                      .line = NONE,
                      .sector = NONE,
                      .x = thing->x,
                      .y = thing->y,
                      .z = thing->z};
}

void detector_report(Detector *detector, const Incident *incident) {
    if (wants(detector, incident->kind))
        LIST_PUSH(detector->found, *incident);
}
