#include "math/angle.h"
#include "math/geometry.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <zlib.h>

#include <cmocka.h>

static uLong add_word(uLong sum, uint32_t word) {
    return crc32(sum, (const Bytef[]){word, word >> 8, word >> 16, word >> 24}, 4);
}

static void tables_have_the_engines_checksums(void **state) {
    (void)state;
    uLong sines = 0, arctangents = 0;
    for (int i = 0; i < SINE_ENTRIES; i++)
        sines = add_word(sines, (uint32_t)sine_entry(i));
    for (int i = 0; i <= ARCTANGENT_STEPS; i++)
        arctangents = add_word(arctangents, arctangent_entry(i));
    assert_int_equal(sines, 0x2fe055da);
    assert_int_equal(arctangents, 0xee42ab92);
}

static void arithmetic_wraps_rounds_and_saturates(void **state) {
    (void)state;
    assert_int_equal(add(INT32_MAX, 1), INT32_MIN);
    assert_int_equal(magnitude(INT32_MIN), INT32_MIN);
    assert_int_equal(mul(-1, 1), -1);
    assert_int_equal(mul(256 * UNIT, 256 * UNIT), 0);
    assert_int_equal(divide(-1, 3 * UNIT), 0);
    assert_int_equal(divide(16384, 1), INT32_MAX);
    assert_int_equal(divide(-1, 0), INT32_MIN);
    assert_int_equal(divide(1, INT32_MIN), INT32_MIN);
}

static void directions_fall_one_short_in_some_octants(void **state) {
    (void)state;
    assert_int_equal(direction_of(0, 0), 0);
    assert_int_equal(direction_of(0, UNIT), ANGLE_90 - 1);
    assert_int_equal(direction_of(-UNIT, 0), ANGLE_180 - 1);
    assert_int_equal(direction_of(0, -UNIT), ANGLE_270);
    assert_int_equal(direction_of(UNIT, UNIT), ANGLE_45 - 1);
}

static void a_point_on_a_slanted_line_is_behind_it_either_way(void **state) {
    (void)state;
    Ray forth = {40 * UNIT, 0, -40 * UNIT, 40 * UNIT}, back = {0, 40 * UNIT, 40 * UNIT, -40 * UNIT};
    assert_int_equal(side_of_line(&forth, 20 * UNIT, 20 * UNIT), SIDE_BACK);
    assert_int_equal(side_of_line(&back, 20 * UNIT, 20 * UNIT), SIDE_BACK);
    assert_int_equal(side_of_line(&back, 0, 0), SIDE_FRONT);
}

static void signs_settle_a_tie_against_a_trace(void **state) {
    (void)state;
    Ray north_west = {0, 0, -UNIT, UNIT}, north_east = {0, 0, UNIT, UNIT};
    assert_int_equal(side_of_trace(&north_west, 1, 0), SIDE_FRONT);
    assert_int_equal(side_of_trace(&north_east, 1, 0), SIDE_BACK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_have_the_engines_checksums),
        cmocka_unit_test(arithmetic_wraps_rounds_and_saturates),
        cmocka_unit_test(directions_fall_one_short_in_some_octants),
        cmocka_unit_test(a_point_on_a_slanted_line_is_behind_it_either_way),
        cmocka_unit_test(signs_settle_a_tie_against_a_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
