/* Places given as so far ahead of a point and so far to its side. */
#ifndef PROOF_FRAME_H
#define PROOF_FRAME_H

#include "map/level.h"
#include "math/angle.h"

typedef struct {
    Point origin;
    Angle ahead;
    int32_t side; /* 1 if the side is to the right, -1 if to the left */
} Frame;

static inline Fixed to_whole(Fixed value) {
    return from_units(to_units(add(value, UNIT / 2)));
}

/* The distances are whole units, and so is the result. */
Point point_in(Frame frame, int32_t ahead, int32_t aside);
Box box_in(Frame frame, int32_t back, int32_t front, int32_t near_side, int32_t far_side);
/* The frame's own numbers for a point: x is ahead, and y aside. */
Point seen_from(Frame frame, Point point);
bool meets_a_line(const Level *level, Box box);
/* The nearest of east, north, west and south. */
static inline Angle nearest_axis(Angle angle) {
    return (angle + ANGLE_45) & ~(ANGLE_90 - 1);
}

#endif
