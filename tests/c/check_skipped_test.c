/* Whatever the checker reads in another way than it was written, or leaves out, it names. */
#include "support/checking.h"

#define LIFT                                                                                                           \
    "sector room floor 0 ceiling 256 rect 0 0 768 384\nthing player player 48 160\n"                                   \
    "sector lift floor 0 ceiling 256 rect 128 96 256 224\nsector pit floor -64 ceiling 256 rect 128 64 256 96\n"       \
    "line switch 0 128 0 192 special 62 tag lift\n"

static const char *notes_of(const MapReport *report) {
    return buffer_text(&report->notes);
}

static void assert_whole(const MapReport *report) {
    assert_true(report->is_complete);
    assert_int_equal(count_untried(report) + report->unknown_things, 0);
}

static void assert_partial(const MapReport *report, const char *note) {
    assert_contains(notes_of(report), note);
    assert_true(!report->is_complete || count_untried(report));
}

static void make_unknown(Level *level) {
    level->things.items[1].type = level->things.items[2].type = 7777;
    level->things.items[3].type = 887;
}

static void make_bodiless(Level *level) {
    const uint16_t types[] = {2, 11, 5001, 32000};
    for (int i = 0; i < COUNT_OF(types); i++)
        level->things.items[1 + i].type = types[i];
}

static void unknown_things_are_named(void **state) {
    (void)state;
    const char *text = LIFT "thing a imp 400 64\nthing b imp 500 64\nthing c imp 600 64\nthing d imp 700 64";
    const MapReport *report = CHECKED(.text = text, .edit = make_unknown);
    assert_contains(notes_of(report), "7777 (thing 1 and 1 more), 887 (thing 3)");
    assert_int_equal(report->unknown_things, 3);
    assert_whole(CHECKED(.text = text, .edit = make_bodiless));
    assert_whole(CHECKED(.text = text, .edit = make_unknown, .lump = "DEHACKED",
                         .content = "Thing 150\nID # = 7777\n\nThing 151\nID # = 887\n"));
}

static void unknown_line_types_are_named(void **state) {
    (void)state;
    assert_partial(CHECKED(.text = LIFT "line odd 0 200 0 264 special 9999"), "9999 (line 1)");
}

static void a_patch_that_is_not_understood_is_named(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"Thing 12\nWidth = narrow\n", "line 2 of the DEHACKED patch"},
        {"Doom version = 19\n\nThing twelve\nWidth = 1\n", "line 3 of the DEHACKED patch"},
        {"Doom version = 19\nINCLUDE sizes.bex\n", "line 2 of the DEHACKED patch"},
        {"<html>Not found</html>\n", "does not read as one"},
        {"Patch File for DeHackEd v3.0\rThing 12\rWidth = 1\r", "bare carriage return"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_partial(CHECKED(.text = LIFT, .lump = "DEHACKED", .content = cases[i][0]), cases[i][1]);
    const char *const harmless[] = {"", "# nothing yet\r\n", "[STRINGS]\nHUSTR_1 = A \\\nthing of beauty\n",
                                    "Frame 3\nDuration = 1\n", "Patch File for DeHackEd v3.0\nDoom version = 21\n"};
    for (int i = 0; i < COUNT_OF(harmless); i++)
        assert_whole(CHECKED(.text = LIFT, .lump = "DEHACKED", .content = harmless[i]));
}

static void a_complvl_that_is_not_understood_is_named(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = LIFT, .lump = "COMPLVL", .content = "9");
    assert_partial(report, "the COMPLVL lump says \"9\"");
    assert_int_equal(report->target, ENGINE_VANILLA);
    assert_partial(CHECKED(.text = LIFT, .lump = "COMPLVL", .content = ""), "the COMPLVL lump says \"\"");
    assert_whole(CHECKED(.text = LIFT, .lump = "COMPLVL", .content = "9", .options.has_target = true));
}

static void a_complvl_that_ports_will_ignore_gets_a_remark(void **state) {
    (void)state;
    const char *const cases[][2] = {{"boom\n", "ends in a newline, so dsda-doom will ignore it"},
                                    {"boom\r\n", "ends in a newline, so dsda-doom will ignore it"},
                                    {"\xef\xbb\xbf"
                                     "boom",
                                     "so dsda-doom will ignore it"},
                                    {"\nboom ", "so dsda-doom will ignore it"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const MapReport *report = CHECKED(.text = LIFT, .lump = "COMPLVL", .content = cases[i][0]);
        assert_contains(notes_of(report), cases[i][1]);
        assert_int_equal(report->target, ENGINE_BOOM);
        assert_whole(report);
    }
    assert_string_equal(notes_of(CHECKED(.text = LIFT, .lump = "COMPLVL", .content = "Boom")), "");
}

static void misnamed_lumps_are_read_by_their_place(void **state) {
    (void)state;
    const char *const names[][2] = {{"SSECTORS", "SECTORS"}, {"SIDEDEFS", "LINEDEFS"}, {"THINGS", "THINGSXX"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const MapReport *report = CHECKED(.file = "stuck-floor", .rename = {names[i][0], names[i][1]});
        assert_int_equal(finding_of(report, FINDING_BLOCKED)->severity, SEVERITY_ERROR);
        assert_contains(notes_of(report), names[i][1]);
    }
}

static void a_missing_things_lump_is_the_reason_given(void **state) {
    (void)state;
    LooseLumps lumps = sample_lumps();
    lumps_remove(&lumps, "THINGS");
    Buffer file = lumps_to_wad(&lumps);
    Wad wad;
    Error error;
    assert_true(wad_open(&wad, buffer_bytes(&file), &error));
    Check *check = check_map(&wad, wad.maps.items, &(CheckOptions){0});
    assert_contains(check_report(check)->why_skipped.message, "no THINGS lump");
    check_free(check);
    wad_free(&wad);
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unknown_things_are_named),
        cmocka_unit_test(unknown_line_types_are_named),
        cmocka_unit_test(a_patch_that_is_not_understood_is_named),
        cmocka_unit_test(a_complvl_that_is_not_understood_is_named),
        cmocka_unit_test(a_complvl_that_ports_will_ignore_gets_a_remark),
        cmocka_unit_test(misnamed_lumps_are_read_by_their_place),
        cmocka_unit_test(a_missing_things_lump_is_the_reason_given),
    };
    return cmocka_run_group_tests(tests, NULL, release_check);
}
