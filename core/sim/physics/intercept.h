/* Where along a trace a line lies, as a fraction of the trace.
 *
 * Both halves of the fraction are cross products that grow with the line's length, and both are kept in 32 bits. When
 * the numerator wraps, a distant wall seems to stand in the way: an invisible barrier. When the denominator wraps, a
 * real wall seems to lie behind the shooter, and bullets pass through it. */
#ifndef SIM_PHYSICS_INTERCEPT_H
#define SIM_PHYSICS_INTERCEPT_H

#include "sim/world.h"

static inline int64_t intercept_numerator(const Ray *trace, const Ray *line) {
    return wide_mul(sub(line->x, trace->x) >> 8, line->dy) + wide_mul(sub(trace->y, line->y) >> 8, line->dx);
}

static inline int64_t intercept_denominator(const Ray *trace, const Ray *line) {
    return wide_mul(line->dy >> 8, trace->dx) - wide_mul(line->dx >> 8, trace->dy);
}

/* With 64-bit products, as in PrBoom 2.3 and later. */
int64_t exact_fraction(const Ray *trace, const Ray *line);

/* P_InterceptVector */
static inline Fixed intercept_fraction(const World *world, const Ray *trace, const Ray *line) {
    if (has_rule(world, RULE_WIDE_INTERCEPTS))
        return wrap(exact_fraction(trace, line));
    Fixed numerator = wrap(intercept_numerator(trace, line));
    Fixed denominator = wrap(intercept_denominator(trace, line));
    return denominator ? divide(numerator, denominator) : 0;
}

#endif
