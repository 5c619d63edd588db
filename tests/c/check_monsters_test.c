/* Monsters that are stuck from the start, or that can walk to where they will be. */
#include "support/checking.h"

#define ROOM "sector room floor 0 ceiling 256 rect 0 0 768 384\nthing player player 48 96\n"
#define SHELF "sector shelf floor 176 ceiling 256 rect 256 64 400 192\n"

static const char *message_of(const MapReport *report) {
    return buffer_text(&report->findings.items[0].message);
}

static void a_monster_across_a_high_edge_is_stuck(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = ROOM SHELF "thing it spectre 260 128");
    assert_findings(report, "note stuck 1 vanilla+boom+mbf");
    assert_string_equal(report->findings.items[0].key.data, "MAP01/stuck/58@260,128");
    assert_contains(message_of(report), "where the floors differ by 176");
    assert_contains(report->findings.items[0].fixes.items[0].message, "by 16 east, to (276, 128)");
    assert_findings(CHECKED(.text = ROOM SHELF "thing it spectre 276 128"), "");
    assert_findings(CHECKED(.text = ROOM SHELF "thing it cacodemon 260 128"), "");
}

static void a_monster_in_a_wall_or_a_barrel_is_stuck(void **state) {
    (void)state;
    assert_contains(message_of(CHECKED(.text = ROOM "thing it imp 760 128")), "which blocks it");
    assert_contains(message_of(CHECKED(.text = ROOM "thing it imp 500 128\nthing b barrel 505 128")),
                    "It overlaps the barrel (thing 2)");
}

static void a_crowd_is_one_finding(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = ROOM "thing a imp 500 128\nthing b imp 510 128\n"
                                                   "thing c imp 600 128\nthing d imp 610 128");
    assert_findings(report, "note stuck 1 vanilla+boom+mbf");
    assert_contains(message_of(report), "At least 1 more nearby");
}

static void a_monster_that_is_meant_to_wait_is_not_reported(void **state) {
    (void)state;
    assert_findings(
        CHECKED(.text = ROOM "sector perch floor 64 ceiling 256 rect 300 100 344 144\nthing it imp 322 122"), "");
    assert_findings(CHECKED(.text = ROOM "sector closet floor 0 ceiling 0 rect 300 100 400 200\n"
                                         "line switch 0 64 0 128 special 103 tag closet\nthing it imp 350 150"),
                    "");
    assert_findings(
        CHECKED(.text = ROOM SHELF "thing it spectre 260 128", .lump = "DEHACKED", .content = "Thing 14\nSpeed = 0\n"),
        "");
}

#define LIFT                                                                                                           \
    "let far 272\nlet top 128\nlet roof 256\nlet type 62\n" ROOM                                                       \
    "sector lift floor 128 ceiling 256 rect 128 64 256 192\n"                                                          \
    "sector ledge floor top ceiling roof rect 256 64 far 192\nline switch 0 64 0 128 special type tag lift\n"          \
    "thing it imp 192 128\n"

static void a_monster_can_walk_onto_a_narrow_ledge(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = LIFT);
    assert_findings(report, "note stuck-on-ledge 1 vanilla+boom+mbf");
    assert_contains(message_of(report),
                    "left 128 above that floor at (248, 128), unable to take a step until the floor");
    assert_contains(report->findings.items[0].fixes.items[0].message, "Flag line 8 as Block Monsters.");
    assert_contains(message_of(CHECKED(.text = LIFT, .values = "type=23")), "unable to take a step.");
    assert_findings(CHECKED(.text = LIFT, .values = "far=400"), "");
    assert_findings(CHECKED(.text = LIFT, .values = "top=160"), "");
    assert_findings(CHECKED(.text = LIFT "line rim 256 64 256 192 blocks-monsters"), "");
}

static void a_ledge_that_the_lift_passes_can_lead_to_a_jam(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = LIFT, .values = "top=64 roof=136");
    assert_findings(report, "note stuck-on-ledge 1 vanilla+boom+mbf");
    assert_contains(message_of(report), "It then blocks sector 1.");
}

static void both_kinds_can_be_cut_out(void **state) {
    (void)state;
    const char *const texts[] = {LIFT, ROOM SHELF "thing it spectre 260 128",
                                 ROOM "thing it imp 500 128\nthing b barrel 505 128"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Buffer scene = {0};
        Error error = {0};
        if (!check_cut_out(run_check((CheckInput){.text = texts[i]}), 0, &scene, &error))
            fail_msg("%s", error.message);
        assert_contains(scene.data, "step t1 0 ");
        buffer_free(&scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_monster_across_a_high_edge_is_stuck),
        cmocka_unit_test(a_monster_in_a_wall_or_a_barrel_is_stuck),
        cmocka_unit_test(a_crowd_is_one_finding),
        cmocka_unit_test(a_monster_that_is_meant_to_wait_is_not_reported),
        cmocka_unit_test(a_monster_can_walk_onto_a_narrow_ledge),
        cmocka_unit_test(a_ledge_that_the_lift_passes_can_lead_to_a_jam),
        cmocka_unit_test(both_kinds_can_be_cut_out),
    };
    return cmocka_run_group_tests(tests, NULL, release_check);
}
