#include "analysis/evidence.h"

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
