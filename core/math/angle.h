/* Angles, and the engine's sine, tangent and arctangent tables, computed entry by entry from the formulas that made
 * them. */
#ifndef MATH_ANGLE_H
#define MATH_ANGLE_H

#include "math/fixed.h"

/* A full turn is 2^32; 0 is east and it runs anticlockwise. */
typedef uint32_t Angle;
#define ANGLE_45 0x20000000U
#define ANGLE_90 0x40000000U
#define ANGLE_180 0x80000000U
#define ANGLE_270 0xc0000000U

enum { FINE_SHIFT = 19, SINE_ENTRIES = 10240, ARCTANGENT_STEPS = 2048 };

Fixed sine_entry(int index);
Angle arctangent_entry(int index);

static inline Fixed sine(Angle angle) {
    return sine_entry((int)(angle >> FINE_SHIFT));
}

static inline Fixed cosine(Angle angle) {
    return sine_entry((int)(angle >> FINE_SHIFT) + (int)(ANGLE_90 >> FINE_SHIFT));
}

/* The slope of a line that dips by that angle, which is brought within a quarter turn of level. */
Fixed slope_of_dip(int32_t dip);

/* MBF21's FixedToAngle, whose degree is rounded down. */
static inline Angle angle_of_degrees(Fixed degrees) {
    return (Angle)mul(degrees, ANGLE_45 / 45);
}

/* R_PointToAngle2 */
Angle direction_of(Fixed dx, Fixed dy);

#endif
