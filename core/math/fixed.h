/* 16.16 fixed point. Every operation wraps at 32 bits as the engine's does, without undefined behaviour. */
#ifndef MATH_FIXED_H
#define MATH_FIXED_H

#include <stdbool.h>
#include <stdint.h>

typedef int32_t Fixed;
enum { FRACTION_BITS = 16, UNIT = 1 << FRACTION_BITS };

/* Right shifts of negative numbers and narrowing casts are left to the compiler by C11; all of ours agree. */
_Static_assert((-3 >> 1) == -2 && (int32_t)0xffffffffU == -1, "two's complement with arithmetic shifts");

static inline Fixed wrap(int64_t value) {
    return (Fixed)(uint32_t)(uint64_t)value;
}

static inline Fixed from_units(int32_t units) {
    return wrap((int64_t)units * UNIT);
}

/* Rounds down. */
static inline int32_t to_units(Fixed value) {
    return value >> FRACTION_BITS;
}

static inline Fixed add(Fixed a, Fixed b) {
    return wrap((int64_t)a + b);
}

static inline Fixed sub(Fixed a, Fixed b) {
    return wrap((int64_t)a - b);
}

static inline Fixed negate(Fixed a) {
    return sub(0, a);
}

/* The size of the most negative value is itself. */
static inline Fixed magnitude(Fixed a) {
    return a < 0 ? negate(a) : a;
}

static inline int32_t lesser(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t greater(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp(int32_t value, int32_t low, int32_t high) {
    return lesser(greater(value, low), high);
}

/* The product before it is cut to 32 bits. */
static inline int64_t wide_mul(Fixed a, Fixed b) {
    return (int64_t)a * b >> FRACTION_BITS;
}

/* FixedMul: rounds towards minus infinity. */
static inline Fixed mul(Fixed a, Fixed b) {
    return wrap(wide_mul(a, b));
}

/* FixedDiv: rounds towards zero, and saturates well before the quotient would overflow. */
static inline Fixed divide(Fixed a, Fixed b) {
    if (magnitude(a) >> 14 >= magnitude(b) || b == 0)
        return (a ^ b) < 0 ? INT32_MIN : INT32_MAX;
    return wrap((int64_t)a * UNIT / b);
}

/* P_AproxDistance */
static inline Fixed rough_distance(Fixed dx, Fixed dy) {
    Fixed across = magnitude(dx), along = magnitude(dy);
    return sub(add(across, along), lesser(across, along) >> 1);
}

#endif
