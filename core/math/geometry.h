/* Boxes, rays and the engine's three slightly different answers to "which side is this point on?". */
#ifndef MATH_GEOMETRY_H
#define MATH_GEOMETRY_H

#include "math/fixed.h"

typedef struct {
    Fixed x, y;
} Point;

typedef struct {
    Fixed west, east, south, north;
} Box;

/* A start and a vector. Its front is on the right. */
typedef struct {
    Fixed x, y, dx, dy;
} Ray;

typedef enum { SIDE_FRONT, SIDE_BACK } Side;

static inline Box box_around(Fixed x, Fixed y, Fixed radius) {
    return (Box){sub(x, radius), add(x, radius), sub(y, radius), add(y, radius)};
}

/* Touching is not overlapping. */
static inline bool boxes_overlap(const Box *a, const Box *b) {
    return (a->east > b->west) & (a->west < b->east) && (a->north > b->south) & (a->south < b->north);
}

/* A point on an axis-aligned ray counts as west or south of it. */
static inline Side side_of_axis(const Ray *ray, Fixed x, Fixed y) {
    if (!ray->dx)
        return x <= ray->x ? ray->dy > 0 : ray->dy < 0;
    return y <= ray->y ? ray->dx < 0 : ray->dx > 0;
}

/* P_PointOnLineSide. A point on a slanted line is behind it. */
static inline Side side_of_line(const Ray *line, Fixed x, Fixed y) {
    if (!line->dx || !line->dy)
        return side_of_axis(line, x, y);
    return mul(sub(y, line->y), to_units(line->dx)) >= mul(to_units(line->dy), sub(x, line->x));
}

/* R_PointOnSide: as for a line, unless the signs alone settle it. */
static inline Side side_of_partition(const Ray *partition, Fixed x, Fixed y) {
    if (!partition->dx || !partition->dy)
        return side_of_axis(partition, x, y);
    Fixed u = sub(x, partition->x), v = sub(y, partition->y);
    if ((partition->dx ^ partition->dy ^ u ^ v) < 0)
        return (partition->dy ^ u) < 0;
    return mul(v, to_units(partition->dx)) >= mul(to_units(partition->dy), u);
}

/* P_PointOnDivlineSide: every value is reduced to eight fraction bits. Its shortcut by signs matters only in a tie. */
static inline Side side_of_trace(const Ray *trace, Fixed x, Fixed y) {
    if (!trace->dx || !trace->dy)
        return side_of_axis(trace, x, y);
    Fixed u = sub(x, trace->x), v = sub(y, trace->y);
    int64_t left = wide_mul(v >> 8, trace->dx >> 8), right = wide_mul(trace->dy >> 8, u >> 8);
    if (__builtin_expect(left == right, 0))
        return (trace->dx ^ trace->dy ^ u ^ v) >= 0 || (trace->dy ^ u) < 0;
    return left > right;
}

#endif
