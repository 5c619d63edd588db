/* P_PathTraverse: the lines and things along a trace, nearest first. */
#ifndef SIM_PHYSICS_TRAVERSE_H
#define SIM_PHYSICS_TRAVERSE_H

#include "sim/internal.h"

/* Replaces those of the last trace. Things come only if shootable, and what is behind a wall may be left out. */
void collect_intercepts(World *world, const Ray *ray, bool includes_things);
/* False when none is left within the trace's length. */
bool next_intercept(World *world, Intercept *nearest);

static inline bool is_short_trace(const Ray *trace) {
    return lesser(trace->dx, trace->dy) >= -16 * UNIT && greater(trace->dx, trace->dy) <= 16 * UNIT;
}

/* PIT_AddLineIntercepts. A long trace is taken as endless both ways, so a line far behind it passes this test. For a
 * short trace it is the line that is endless. */
static inline bool trace_straddles(const Ray *trace, bool is_short, const Line *line) {
    const Ray *ray = &line->ray;
    if (!is_short)
        return side_of_trace(trace, ray->x, ray->y) != side_of_trace(trace, line->end.x, line->end.y);
    Point end = {add(trace->x, trace->dx), add(trace->y, trace->dy)};
    if (!ray->dx)
        return (trace->x <= ray->x) != (end.x <= ray->x) && ray->dy;
    if (!ray->dy)
        return (trace->y <= ray->y) != (end.y <= ray->y);
    return side_of_line(ray, trace->x, trace->y) != side_of_line(ray, end.x, end.y);
}

#endif
