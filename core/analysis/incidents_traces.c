/* Traces that meet a wall where there is none, or miss one that is there. */
#include "analysis/evidence.h"
#include "analysis/survey.h"

#include <math.h>

/* An honest puff is drawn back 4 units from its wall. */
enum { FAR_FROM_WALL = 16 * UNIT };

static Fixed saturate(double value) {
    return value > INT32_MAX ? INT32_MAX : value > -INT32_MAX ? (Fixed)value : -INT32_MAX;
}

/* How far along the trace the line really lies: negative behind the shooter. */
static Fixed true_distance(const TraceStart *trace, const Line *line) {
    double dx = (double)line->end.x - line->ray.x, dy = (double)line->end.y - line->ray.y;
    double approach = dy * trace->ray.dx - dx * trace->ray.dy;
    double away = turn_towards(line_start(line), line->end, (Point){trace->ray.x, trace->ray.y});
    return approach != 0 ? saturate(away / approach * trace->range) : INT32_MAX;
}

static Fixed distance_from(const Line *line, Point point) {
    double dx = (double)line->end.x - line->ray.x, dy = (double)line->end.y - line->ray.y;
    double length = sqrt(dx * dx + dy * dy);
    return length > 0 ? saturate(fabs(turn_towards(line_start(line), line->end, point)) / length) : 0;
}

static void place_along(Incident *incident, const TraceStart *trace, Fixed distance) {
    double share = (double)distance / trace->range;
    incident->x = add(trace->ray.x, saturate(trace->ray.dx * share));
    incident->y = add(trace->ray.y, saturate(trace->ray.dy * share));
    incident->z = add(trace->z, mul(trace->slope, distance));
}

static Incident misplaced(const World *world, IncidentKind kind, const TraceStart *trace, const Overflow *overflow) {
    Incident incident = incident_about(world, kind, trace->thing);
    incident.flags = overflow->flags;
    incident.line = overflow->line;
    incident.purpose = trace->purpose;
    incident.from_x = trace->ray.x, incident.from_y = trace->ray.y;
    incident.from = true_distance(trace, line_of(world, overflow->line));
    incident.to = saturate((double)overflow->fraction * trace->range / UNIT);
    place_along(&incident, trace, kind == INCIDENT_GHOST_HIT ? incident.to : incident.from);
    return incident;
}

static bool should_stop(const World *world, const Incident *lost) {
    const Line *line = line_of(world, lost->line);
    if (!(line->flags & LINE_TWO_SIDED))
        return true;
    Gap gap = gap_at_line(world, line);
    if (lost->purpose != TRACE_TO_SHOOT)
        return gap.top <= gap.bottom;
    const SectorState *front = sector_of(world, line->front), *back = sector_of(world, line->back);
    return (front->floor != back->floor && lost->z < gap.bottom) ||
           (front->ceiling != back->ceiling && lost->z > gap.top);
}

static void find_lost_wall(Detector *detector, const World *world, Fixed travelled) {
    const Evidence *evidence = detector->evidence;
    Incident nearest = {.line = NONE, .from = sub(travelled, FAR_FROM_WALL)};
    for (int32_t i = 0; i < evidence->overflows.count; i++) {
        Incident lost = misplaced(world, INCIDENT_LOST_WALL, &evidence->trace, &evidence->overflows.items[i]);
        if (lost.from >= 0 && lost.from < nearest.from && should_stop(world, &lost))
            nearest = lost;
    }
    if (nearest.line != NONE)
        detector_report(detector, &nearest);
}

static void find_ghost(Detector *detector, const World *world, Overflow met, const Fixed *puff) {
    const Evidence *evidence = detector->evidence;
    for (int32_t i = 0; i < evidence->overflows.count; i++)
        if (evidence->overflows.items[i].line == met.line)
            met = evidence->overflows.items[i];
    Incident ghost = misplaced(world, INCIDENT_GHOST_HIT, &evidence->trace, &met);
    if (puff)
        ghost.x = puff[0], ghost.y = puff[1], ghost.z = puff[2];
    ghost.gap = distance_from(line_of(world, met.line), (Point){ghost.x, ghost.y});
    if (ghost.gap > FAR_FROM_WALL)
        detector_report(detector, &ghost);
}

void hear_trace_start(Evidence *evidence, const int32_t *values) {
    Ray ray = {values[2], values[3], values[5], values[6]};
    evidence->trace = (TraceStart){values[0], (TracePurpose)values[1], ray, values[4], values[7], values[8]};
    evidence->overflows.count = 0;
}

void hear_intercept(Evidence *evidence, const int32_t *values) {
    uint32_t wrapped = (values[5] ? INCIDENT_NUMERATOR_WRAPPED : 0) | (values[7] ? INCIDENT_DENOMINATOR_WRAPPED : 0);
    if (wrapped && values[0] != NONE)
        LIST_PUSH(evidence->overflows, (Overflow){values[0], values[2], wrapped | (values[8] ? INCIDENT_LEADING : 0)});
}

void hear_trace_end(Detector *detector, const World *world, const int32_t *values) {
    const TraceStart *trace = &detector->evidence->trace;
    TraceEnd end = (TraceEnd)values[2];
    Fixed fraction = end == TRACE_HIT_NOTHING ? UNIT : values[8];
    find_lost_wall(detector, world, mul(fraction, trace->range));
    bool has_puff = end == TRACE_HIT_LINE && trace->purpose == TRACE_TO_SHOOT;
    if (end == TRACE_HIT_LINE || end == TRACE_HIT_SKY)
        find_ghost(detector, world, (Overflow){values[3], fraction, 0}, has_puff ? values + 5 : NULL);
}
