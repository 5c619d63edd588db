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
    place_along(&incident, trace, kind == INCIDENT_BARRIER ? incident.to : incident.from);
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

static void find_barrier(Detector *detector, const World *world, Overflow met, const TraceEnded *puff) {
    const Evidence *evidence = detector->evidence;
    for (int32_t i = 0; i < evidence->overflows.count; i++)
        if (evidence->overflows.items[i].line == met.line)
            met = evidence->overflows.items[i];
    Incident barrier = misplaced(world, INCIDENT_BARRIER, &evidence->trace, &met);
    if (puff)
        barrier.x = puff->x, barrier.y = puff->y, barrier.z = puff->z;
    barrier.gap = distance_from(line_of(world, met.line), (Point){barrier.x, barrier.y});
    if (barrier.gap > FAR_FROM_WALL)
        detector_report(detector, &barrier);
}

void hear_trace_start(Evidence *evidence, const TraceStarted *trace) {
    Ray ray = {trace->x, trace->y, trace->dx, trace->dy};
    evidence->trace = (TraceStart){trace->thing, trace->purpose, ray, trace->z, trace->slope, trace->range};
    evidence->overflows.count = 0;
}

void hear_intercept(Evidence *evidence, const InterceptEvent *met) {
    uint32_t wrapped = (met->numerator.high ? INCIDENT_NUMERATOR_WRAPPED : 0) |
                       (met->denominator.high ? INCIDENT_DENOMINATOR_WRAPPED : 0);
    if (wrapped && met->line != NONE)
        LIST_PUSH(evidence->overflows,
                  (Overflow){met->line, met->fraction, wrapped | (met->leading ? INCIDENT_LEADING : 0)});
}

void hear_trace_end(Detector *detector, const World *world, const TraceEnded *end) {
    const TraceStart *trace = &detector->evidence->trace;
    if (!IS_SMALL_BUILD && trace->thing == NONE) /* the spray of a BFG that nobody fired */
        return;
    Fixed fraction = end->result == TRACE_HIT_NOTHING ? UNIT : end->fraction;
    find_lost_wall(detector, world, mul(fraction, trace->range));
    bool has_puff = end->result == TRACE_HIT_LINE && trace->purpose == TRACE_TO_SHOOT;
    if (end->result == TRACE_HIT_LINE || end->result == TRACE_HIT_SKY)
        find_barrier(detector, world, (Overflow){end->line, fraction, 0}, has_puff ? end : NULL);
}
