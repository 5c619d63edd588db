#include "analysis/evidence.h"

enum {
    OF_MISSILES = INCIDENT_BIT(INCIDENT_FIREBALL),
    OF_TRACES = INCIDENT_BIT(INCIDENT_BARRIER) | INCIDENT_BIT(INCIDENT_LOST_WALL),
    OF_SQUEEZES = INCIDENT_BIT(INCIDENT_BLOCKED) | INCIDENT_BIT(INCIDENT_REMOTE_CRUSH),
    OF_JUMPS = INCIDENT_BIT(INCIDENT_SNAP) | INCIDENT_BIT(INCIDENT_FLICKER),
    OF_PLANES = OF_SQUEEZES | OF_JUMPS | INCIDENT_BIT(INCIDENT_LEFT_HANGING),
};

/* The kinds of incident that each event helps to find. */
static const uint32_t serves[EVENT_KIND_COUNT] = {
    [EVENT_MOVE_TRIED] = OF_MISSILES, [EVENT_MISSILE_LAUNCHED] = OF_MISSILES, [EVENT_TRACE_STARTED] = OF_TRACES,
    [EVENT_INTERCEPT] = OF_TRACES,    [EVENT_TRACE_ENDED] = OF_TRACES,        [EVENT_PLANE_TRIED] = OF_PLANES,
    [EVENT_THING_CLIPPED] = OF_JUMPS, [EVENT_THING_SQUEEZED] = OF_SQUEEZES,   [EVENT_PLANE_UNDONE] = OF_PLANES,
    [EVENT_PLANE_MOVED] = OF_PLANES,
};

void detector_hear(Detector *detector, const World *world, const Event *event) {
    if (!(serves[event->kind] & detector->kinds))
        return;
    switch (event->kind) {
    case EVENT_MOVE_TRIED:
        hear_move(detector, world, &event->move_tried);
        break;
    case EVENT_MISSILE_LAUNCHED:
        hear_launch(detector->evidence, &event->missile_launched);
        break;
    case EVENT_TRACE_STARTED:
        hear_trace_start(detector->evidence, &event->trace_started);
        break;
    case EVENT_INTERCEPT:
        hear_intercept(detector->evidence, &event->intercept);
        break;
    case EVENT_TRACE_ENDED:
        hear_trace_end(detector, world, &event->trace_ended);
        break;
    case EVENT_PLANE_TRIED:
        hear_plane_tried(detector->evidence, &event->plane_tried);
        break;
    case EVENT_THING_CLIPPED:
        if (event->thing_clipped.from_z != event->thing_clipped.z) /* most clips move nothing */
            hear_height_change(detector->evidence, &event->thing_clipped);
        break;
    case EVENT_THING_SQUEEZED:
        hear_squeeze(detector, world, &event->thing_squeezed);
        break;
    case EVENT_PLANE_UNDONE:
        detector->evidence->step.is_undoing = true;
        break;
    default:
        hear_plane_moved(detector, world);
    }
}

static void hear(void *context, const World *world, const Event *event) {
    detector_hear(context, world, event);
}

void detector_open(Detector *detector, uint32_t kinds) {
    *detector = (Detector){.kinds = kinds, .evidence = allocate(1, sizeof(Evidence))};
    detector_reset(detector);
}

Listener detector_listener(Detector *detector) {
    Listener listener = {hear, detector, WITHOUT_ROUTINE};
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        if (serves[kind] & detector->kinds)
            listener.kinds |= EVENT_BIT(kind);
    return listener;
}

void detector_reset(Detector *detector) {
    Evidence *evidence = detector->evidence;
    detector->found.count = evidence->last_snaps.list.count = 0;
    evidence->epoch = evidence->latest += 2;
    evidence->launch.thing = NONE;
}

void detector_close(Detector *detector) {
    Evidence *evidence = detector->evidence;
    if (evidence) {
        free(evidence->overflows.items);
        free(evidence->jumps.list.items);
        free(evidence->jumps.slots.items);
        free(evidence->blockers.items);
        free(evidence->last_snaps.list.items);
        free(evidence->last_snaps.slots.items);
        free(evidence->moved_at);
    }
    free(evidence);
    free(detector->found.items);
    *detector = (Detector){0};
}
