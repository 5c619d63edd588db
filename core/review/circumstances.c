#include "review/circumstances.h"

#include "analysis/in_play.h"

typedef struct {
    Circumstances *circumstances;
    Detector detector;
    bool is_found;
} Watch;

/* A detector that has only just begun takes a flicker for a plain snap. */
static bool is_the_bug(const Incident *heard, const Incident *meant) {
    return heard->kind == (meant->kind == INCIDENT_FLICKER ? INCIDENT_SNAP : meant->kind) &&
           heard->thing == meant->thing && heard->line == meant->line && heard->sector == meant->sector &&
           heard->x == meant->x && heard->y == meant->y;
}

static void hear(void *context, const World *world, const Event *event) {
    Watch *watch = context;
    Circumstances *known = watch->circumstances;
    if (watch->is_found)
        return;
    known->move = event->kind == EVENT_MOVE_PLANNED ? event->move_planned : known->move;
    known->trace = event->kind == EVENT_TRACE_STARTED ? event->trace_started : known->trace;
    known->plane = event->kind == EVENT_PLANE_TRIED ? event->plane_tried : known->plane;
    IncidentList *found = &watch->detector.found;
    detector_hear(&watch->detector, world, event);
    for (; found->count; found->count--)
        watch->is_found |= is_the_bug(&found->items[found->count - 1], &known->bug->incident);
    if (watch->is_found)
        known->thing = *thing_of(world, known->bug->incident.thing);
}

bool find_circumstances(Circumstances *found, const Clip *clip, const World *before, const Bug *bug) {
    *found = (Circumstances){bug, before, .move.thing = NONE};
    Watch watch = {.circumstances = found};
    detector_open(&watch.detector, INCIDENTS_IN_PLAY);
    World *world = world_copy(before);
    world->listener =
        (Listener){hear, &watch, detector_listener(&watch.detector).kinds | EVENT_BIT(EVENT_MOVE_PLANNED)};
    clip->source.play_frame(clip, world, 1);
    world_free(world);
    detector_close(&watch.detector);
    return watch.is_found;
}
