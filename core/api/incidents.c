/* Incidents as JSON. Each kind has only the fields that apply to it. */
#include "api/json.h"
#include "api/run.h"

static const char *const kind_names[INCIDENT_KIND_COUNT] = {
    "wall-crossed", "ghost-hit", "lost-wall", "wrong-block", "remote-crush", "snap", "left-hanging", "flicker",
};

static void describe_misplaced(Buffer *out, const Incident *it) {
    static const char *const trace_purpose_names[] = {"shoot", "aim", "use"};
    json_print(out, "line:%d fromX:%u fromY:%u distance:%u trueDistance:%u purpose:%s", it->line, it->from_x,
               it->from_y, it->to, it->from, trace_purpose_names[it->purpose]);
    json_print(out, "leading:%b numeratorWrapped:%b denominatorWrapped:%b", it->flags & INCIDENT_LEADING,
               it->flags & INCIDENT_NUMERATOR_WRAPPED, it->flags & INCIDENT_DENOMINATOR_WRAPPED);
    if (it->kind == INCIDENT_BARRIER)
        json_print(out, "gap:%u", it->gap);
}

static void describe_plane(Buffer *out, const Incident *it) {
    json_print(out, "sector:%d isCeiling:%b from:%u to:%u remote:%b", it->sector, it->flags & INCIDENT_CEILING,
               it->from, it->to, it->flags & INCIDENT_REMOTE);
    if (it->kind == INCIDENT_BLOCKED)
        json_print(out, "opening:%b stuckElsewhere:%b isSnap:%b", it->flags & INCIDENT_OPENING,
                   it->flags & INCIDENT_STUCK_ELSEWHERE, it->flags & INCIDENT_LAST_STEP);
    if (it->kind == INCIDENT_BLOCKED || it->kind == INCIDENT_REMOTE_CRUSH)
        json_print(out, "gap:%u height:%u", it->gap, it->height);
    else if (it->kind == INCIDENT_LEFT_HANGING)
        json_print(out, "noBlockmap:%b", it->flags & INCIDENT_NO_BLOCKMAP);
    else
        json_print(out, "other:%d line:%d endedEarly:%b", it->other, it->line, it->flags & INCIDENT_ENDED_EARLY);
}

void describe_incidents(Buffer *out, const BuglabRun *run) {
    json_print(out, "[");
    for (int32_t i = 0; i < run->recording.incidents.count; i++) {
        const Incident *it = &run->recording.incidents.items[i].first;
        json_print(out, "{kind:%s tic:%d lastTic:%d thing:%d x:%u y:%u z:%u", kind_names[it->kind], it->tic,
                   run->recording.incidents.items[i].last_tic, it->thing, it->x, it->y, it->z);
        if (it->kind == INCIDENT_FIREBALL)
            json_print(out, "line:%d fromX:%u fromY:%u twoSided:%b emerged:%b", it->line, it->from_x, it->from_y,
                       it->flags & INCIDENT_TWO_SIDED, it->flags & INCIDENT_EMERGED);
        else if (it->kind == INCIDENT_BARRIER || it->kind == INCIDENT_LOST_WALL)
            describe_misplaced(out, it);
        else
            describe_plane(out, it);
        json_print(out, "}");
    }
    json_print(out, "]");
}
