#include "sim/physics/intercept.h"

static int64_t cross(Fixed ax, Fixed ay, Fixed bx, Fixed by) {
    return (int64_t)((uint64_t)((int64_t)ax * by) - (uint64_t)((int64_t)ay * bx));
}

int64_t exact_fraction(const Ray *trace, const Ray *line) {
    int64_t numerator = cross(sub(line->x, trace->x), sub(line->y, trace->y), line->dx, line->dy);
    int64_t denominator = cross(trace->dx, trace->dy, line->dx, line->dy) >> FRACTION_BITS;
    if (!denominator || numerator == INT64_MIN)
        return 0;
    return numerator / denominator;
}
