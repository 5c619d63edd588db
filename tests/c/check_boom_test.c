/* Boom's line types, in the checker. */
#include "support/checking.h"

#define CANDLE_BY_A_LIFT                                                                                               \
    "let type 0\nsector room floor 0 ceiling 256 rect 0 0 768 384\nsector lift floor 0 ceiling 256 rect 128 96 256 "   \
    "224\n"                                                                                                            \
    "sector ledge floor 64 ceiling 256 rect 256 96 260 224\nline switch 0 128 0 192 special type tag lift\n"           \
    "thing player player 48 160\nthing candle candle 266 160"

static void a_boom_line_sets_the_target_and_works_only_there(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = CANDLE_BY_A_LIFT, .values = "type=25354");
    assert_int_equal(report->target, ENGINE_BOOM);
    assert_findings(report, "warning snap 1 boom+mbf");
    assert_script(&report->findings.items[0], "plane 1 floor down 2 -24\ntic 2\n");
    assert_int_equal(CHECKED(.text = CANDLE_BY_A_LIFT, .values = "type=271")->target, ENGINE_MBF);
    assert_int_equal(CHECKED(.text = CANDLE_BY_A_LIFT, .values = "type=1024")->target, ENGINE_MBF21);
}

#define CANDLE_UNDER_A_CRUSHER                                                                                         \
    "let type 0\nsector room floor 0 ceiling 256 rect 0 0 768 384\nsector press floor 0 ceiling 96 rect 128 96 256 "   \
    "224\n"                                                                                                            \
    "sector ledge floor 64 ceiling 256 rect 256 96 260 224\nline switch 0 128 0 192 special type tag press\n"          \
    "thing player player 48 160\nthing candle candle 266 160"

static void a_walk_over_generalized_crusher_is_played_only_in_mbf21(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = CANDLE_UNDER_A_CRUSHER, .values = "type=12160");
    assert_findings(report, "");
    assert_contains(report->notes.data, "line 0 is a walk-over generalized crusher, which works only in MBF21");
    report = CHECKED(.text = CANDLE_UNDER_A_CRUSHER, .values = "type=12160", .lump = "COMPLVL", .content = "mbf21");
    assert_int_equal(report->findings.count, 1);
    assert_false(report->findings.items[0].is_modelled);
    assert_script(&report->findings.items[0], "plane 1 ceiling down 1 8 crush\ntic 2\n");
}

static void an_elevator_becomes_two_plane_commands(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = CANDLE_BY_A_LIFT, .values = "type=230");
    assert_script(&report->findings.items[0], "plane 1 floor up 4 64\nplane 1 ceiling up 4 320\ntic 2\n");
}

static void what_cannot_be_played_is_counted(void **state) {
    (void)state;
    assert_int_equal(CHECKED(.text = CANDLE_BY_A_LIFT, .values = "type=999")->untried[UNTRIED_UNKNOWN_TYPE].count, 1);
    const MapReport *report = CHECKED(.text = CANDLE_BY_A_LIFT, .values = "type=30");
    assert_int_equal(report->untried[UNTRIED_TEXTURE_HEIGHT].count, 1);
    assert_int_equal(report->tried, 0);
    assert_int_equal(count_untried(CHECKED(.text = CANDLE_BY_A_LIFT, .values = "type=255")), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_boom_line_sets_the_target_and_works_only_there),
        cmocka_unit_test(a_walk_over_generalized_crusher_is_played_only_in_mbf21),
        cmocka_unit_test(an_elevator_becomes_two_plane_commands),
        cmocka_unit_test(what_cannot_be_played_is_counted),
    };
    return cmocka_run_group_tests(tests, NULL, release_check);
}
