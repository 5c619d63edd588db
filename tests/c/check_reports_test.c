/* Bugs that players reported in Freedoom, each rebuilt as a small scene, before and after its fix. */
#include "support/checking.h"

static void an_arch_vile_jams_a_floor(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.file = "stuck-floor");
    assert_findings(report, "error blocked 1 vanilla");
    const Finding *finding = finding_of(report, FINDING_BLOCKED);
    assert_script(finding, "trigger 0\ntic 2\n");
    assert_int_equal(finding->cases[ENGINE_VANILLA].sector, 1);
    assert_contains(finding->message.data,
                    "Line 0 should lower the floor of sector 1 to 0, but the arch-vile (thing 1) "
                    "at (216, 160) stops it at 128.");
    assert_contains(finding->message.data, "could simply walk away");
    assert_string_equal(finding->fixes.items[0].message,
                        "Move thing 1 by 4 east, to (220, 160). A small change: one thing moves 4 units.");
    assert_findings(CHECKED(.file = "stuck-floor", .values = "x=220"), "");
}

static void a_long_line_zero_stops_bullets(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.file = "long-line-zero");
    assert_findings(report, "warning barrier 0 vanilla");
    assert_fixes(finding_of(report, FINDING_BARRIER),
                 "Split line 0 into 2 equal pieces. A small change: the map gains 1 line and looks the same.");
    assert_findings(CHECKED(.file = "long-line-zero", .values = "pieces=2"), "");
}

static void only_the_bonuses_in_the_blockbox_snap(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.file = "bonuses");
    assert_findings(report, "error snap 1 vanilla; error snap 2 vanilla; error snap 3 vanilla; "
                            "note snap 4 vanilla latent:origin");
    const Finding *latent = &report->findings.items[report->findings.count - 1];
    assert_int_equal(latent->exposure.shift_x, 96);
    assert_findings(CHECKED(.file = "bonuses", .values = "y=236"), "");
}

static void leave_off_hard_skills(Level *level) {
    level->things.items[1].options &= ~OPTION_HARD;
}

static void a_candle_snaps_in_every_engine_on_easy_skills(void **state) {
    (void)state;
    assert_findings(CHECKED(.file = "candle", .edit = leave_off_hard_skills), "warning snap 1 vanilla+boom+mbf 123");
    assert_findings(CHECKED(.file = "candle", .edit = leave_off_hard_skills, .options.skill = 4), "");
    assert_findings(CHECKED(.file = "candle", .values = "x=280"), "");
}

static void boom_spares_what_does_not_touch_the_lift(void **state) {
    (void)state;
    assert_findings(CHECKED(.file = "storeroom"),
                    "error snap 3 vanilla; warning snap 1 vanilla+boom+mbf; warning snap 2 vanilla+boom+mbf; "
                    "note snap 4 vanilla latent:order");
    assert_findings(CHECKED(.file = "storeroom", .values = "away=24"), "");
}

static void a_bonus_snaps_once_the_imp_is_dead(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.file = "shielded");
    assert_findings(report, "error snap 1 vanilla");
    assert_script(finding_of(report, FINDING_SNAP), "kill 2\ntrigger 0\ntic 2\n");
    assert_contains(finding_of(report, FINDING_SNAP)->message.data, "until the imp (thing 2)");
    assert_findings(CHECKED(.file = "shielded", .values = "x=336"), "");
}

static void a_medikit_is_left_above_its_lift(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.file = "lift-medikit");
    assert_findings(report, "note left-hanging 1 vanilla+boom"); /* MBF tips it off the rim */
    const Finding *finding = finding_of(report, FINDING_LEFT_HANGING);
    assert_string_equal(finding->title.data, "Medikit is left 96 in the air");
    assert_string_equal(finding->fixes.items[0].message,
                        "Move thing 1 by 4 west, to (236, 160). A small change: one thing moves 4 units.");
    assert_findings(CHECKED(.file = "lift-medikit", .values = "x=236"), "");
}

static void an_impassable_ledge_is_no_alarm(void **state) {
    (void)state;
    assert_findings(CHECKED(.file = "protected"), "");
    assert_findings(CHECKED(.file = "protected", .values = "flag=none"), "error snap 1 vanilla; error snap 2 vanilla");
}

static void a_corner_on_a_diagonal_that_faces_away_is_no_alarm(void **state) {
    (void)state;
    assert_findings(CHECKED(.file = "corner"), "");
    assert_findings(CHECKED(.file = "corner", .values = "faces_imp=1"), "warning snap 1 vanilla");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arch_vile_jams_a_floor),
        cmocka_unit_test(a_long_line_zero_stops_bullets),
        cmocka_unit_test(only_the_bonuses_in_the_blockbox_snap),
        cmocka_unit_test(a_candle_snaps_in_every_engine_on_easy_skills),
        cmocka_unit_test(boom_spares_what_does_not_touch_the_lift),
        cmocka_unit_test(a_bonus_snaps_once_the_imp_is_dead),
        cmocka_unit_test(a_medikit_is_left_above_its_lift),
        cmocka_unit_test(an_impassable_ledge_is_no_alarm),
        cmocka_unit_test(a_corner_on_a_diagonal_that_faces_away_is_no_alarm),
    };
    return cmocka_run_group_tests(tests, NULL, release_check);
}
