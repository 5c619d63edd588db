#include "math/angle.h"

#include <math.h>
#include <stdatomic.h>

/* The tables were made with this value, not with pi, and with single-precision intermediates. */
#define TABLE_PI 3.141592657

/* Taylor's series is ample, for no entry comes within 0.0001 of rounding otherwise. It is also faster than the C
 * library's sine, and smaller. */
static double series_sine(double radians) {
    int half_turns = (int)(radians * M_1_PI + 0.5);
    double x = radians - half_turns * M_PI, s = x * x, s2 = s * s;
    double low = (1 - s * (1.0 / 6)) + s2 * (1.0 / 120 - s * (1.0 / 5040));
    double high = (1.0 / 362880 - s * (1.0 / 39916800)) + s2 * (1.0 / 6227020800 - s * (1.0 / 1307674368000));
    return (1 - 2 * (half_turns & 1)) * x * (low + s2 * s2 * high);
}

/* The table fills as it is used; no entry is 0. Threads that share it can only store the same value. */
Fixed sine_entry(int index) {
    static _Atomic Fixed table[SINE_ENTRIES];
    Fixed entry = atomic_load_explicit(&table[index], memory_order_relaxed);
    if (!entry) {
        float radians = (float)((index + 0.5) * TABLE_PI * 2 / 8192);
        entry = (Fixed)(UNIT * series_sine(radians));
        atomic_store_explicit(&table[index], entry, memory_order_relaxed);
    }
    return entry;
}

Angle arctangent_entry(int index) {
    static _Atomic Angle table[ARCTANGENT_STEPS + 1];
    Angle entry = atomic_load_explicit(&table[index], memory_order_relaxed);
    if (!entry) {
        float turns = (float)(atan((double)index / ARCTANGENT_STEPS) / (2 * TABLE_PI));
        entry = (Angle)(4294967296.0 * turns);
        atomic_store_explicit(&table[index], entry, memory_order_relaxed);
    }
    return entry;
}

Fixed slope_of_dip(int32_t dip) {
    enum { ENTRIES = 4096 };
    int32_t index = clamp((int32_t)(((int64_t)ANGLE_90 - dip) >> FINE_SHIFT), 0, ENTRIES - 1);
    int32_t from_level = index - ENTRIES / 2;
    float radians = (float)((from_level + 0.5) * TABLE_PI * 2 / 8192);
    return (Fixed)(float)(UNIT * tan((double)radians));
}

static Angle octant_angle(uint32_t rise, uint32_t run) {
    uint32_t index = run < 512 ? ARCTANGENT_STEPS : (rise << 3) / (run >> 8);
    return arctangent_entry(index < ARCTANGENT_STEPS ? (int)index : ARCTANGENT_STEPS);
}

Angle direction_of(Fixed dx, Fixed dy) {
    if (!dx && !dy)
        return 0;
    Fixed across = magnitude(dx), along = magnitude(dy);
    if (across > along) {
        Angle off_axis = octant_angle((uint32_t)along, (uint32_t)across);
        if (dx >= 0)
            return dy >= 0 ? off_axis : 0 - off_axis;
        return dy >= 0 ? ANGLE_180 - 1 - off_axis : ANGLE_180 + off_axis;
    }
    Angle off_axis = octant_angle((uint32_t)across, (uint32_t)along);
    if (dy >= 0)
        return dx >= 0 ? ANGLE_90 - 1 - off_axis : ANGLE_90 + off_axis;
    return dx >= 0 ? ANGLE_270 + off_axis : ANGLE_270 - 1 - off_axis;
}
