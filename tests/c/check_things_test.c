/* Patches, and the things and flags of MBF and MBF21, in the checker. */
#include "support/checking.h"

/* Thing 1 stands on a floor that line 0 lowers, with its head in the ceiling beyond. */
#define JAM                                                                                                            \
    "sector room floor 0 ceiling 192 rect 0 0 768 320\nsector dais floor 96 ceiling 192 rect 128 96 384 224\n"         \
    "sector beam floor 0 ceiling 100 rect 384 96 448 224\nline switch 0 128 0 192 special 23 tag dais\n"               \
    "line rim 384 96 384 224\nthing player player 48 160\nthing it imp 376 176\nthing far demon 650 160\n"

static const MapReport *with_patch(const char *patch) {
    return CHECKED(.text = JAM, .lump = "DEHACKED", .content = patch);
}

static void loose_patches_follow_the_files_own(void **state) {
    (void)state;
    Bytes patches[] = {text_bytes("Thing 12\nWidth = 262144\n"), text_bytes("Thing 12\nWidth = 1310720\n")};
    assert_findings(CHECKED(.text = JAM), "error blocked 1 vanilla");
    assert_findings(CHECKED(.text = JAM, .options.patches = patches, .options.patch_count = 1), "");
    assert_findings(CHECKED(.text = JAM, .options.patches = patches, .options.patch_count = 2),
                    "error blocked 1 vanilla");
    assert_findings(CHECKED(.text = JAM, .lump = "DEHACKED", .content = "Thing 12\nWidth = 262144\n",
                            .options.patches = patches + 1, .options.patch_count = 1),
                    "error blocked 1 vanilla");
}

static void patches_are_read_as_the_engine_reads_them(void **state) {
    (void)state;
    assert_findings(with_patch("Thing 12\nWidth = 262144 (narrow)\n"), "");
    assert_findings(with_patch("Thing 100\nID # = 3001\n"), "");
    assert_findings(with_patch("Thing 12\nBits = SOLID+SHOOTABLE+NOCLIP\n"), "");
}

static void only_what_depends_on_a_patch_is_modelled(void **state) {
    (void)state;
    const MapReport *report = with_patch("Thing 13\nWidth = 262144\n");
    assert_true(report->is_dehacked);
    assert_false(finding_of(report, FINDING_BLOCKED)->is_modelled);
    assert_false(finding_of(with_patch("Thing 12\nHit points = 200\n"), FINDING_BLOCKED)->is_modelled);
    report = with_patch("Thing 12\nID # = 4000\n\nThing 13\nID # = 3001\nWidth = 1310720\nHeight = 3670016\n");
    assert_false(finding_of(report, FINDING_BLOCKED)->is_modelled); /* a demon in all but name jams it as the imp did */
    report = CHECKED(.text = JAM "thing c candle 370 110", .lump = "DEHACKED",
                     .content = "Thing 100\nBits = SOLID+SHOOTABLE\n");
    assert_findings(report, "error blocked 1 vanilla; error blocked 3 vanilla");
    assert_true(!report->findings.items[0].is_modelled && report->findings.items[1].is_modelled);
}

static void make_dog(Level *level) {
    level->things.items[1].type = 888;
}

static void make_far_dog(Level *level) {
    level->things.items[2].type = 888;
}

static void make_friend(Level *level) {
    level->things.items[2].options |= OPTION_FRIEND;
}

static void the_dog_is_a_monster_like_any_other(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = JAM, .edit = make_dog);
    assert_int_equal(report->target, ENGINE_MBF);
    assert_findings(report, "note blocked 1 vanilla");
    assert_true(report->findings.items[0].is_modelled);
    assert_script(report->findings.items, "enable things\ntrigger 0\ntic 2\n");
    assert_int_equal(count_untried(report), 0);
    assert_false(finding_of(CHECKED(.text = JAM, .edit = make_far_dog), FINDING_BLOCKED)->is_modelled);
    assert_int_equal(CHECKED(.text = JAM, .edit = make_friend)->target, ENGINE_MBF);
}

static uint16_t flags;

static void flag_the_rim(Level *level) {
    level->lines.items[1].flags |= flags;
}

static void mbf21s_line_flags_choose_it_and_are_obeyed(void **state) {
    (void)state;
    flags = LINE_BLOCKS_LAND_MONSTERS;
    const MapReport *report = CHECKED(.text = JAM, .edit = flag_the_rim);
    assert_int_equal(report->target, ENGINE_MBF21);
    assert_findings(report, "note stuck 1 mbf21; note blocked 1 vanilla");
    report = CHECKED(.text = JAM, .edit = flag_the_rim, .lump = "COMPLVL", .content = "boom");
    assert_int_equal(finding_of(report, FINDING_STUCK)->cases[ENGINE_MBF21].skills, ALL_SKILLS);
    flags = LINE_BLOCKS_PLAYERS;
    assert_int_equal(CHECKED(.text = JAM, .edit = flag_the_rim)->target, ENGINE_MBF21);
    flags = 0xfe00; /* as some old editors wrote them */
    assert_int_equal(CHECKED(.text = JAM, .edit = flag_the_rim)->target, ENGINE_VANILLA);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loose_patches_follow_the_files_own),
        cmocka_unit_test(patches_are_read_as_the_engine_reads_them),
        cmocka_unit_test(only_what_depends_on_a_patch_is_modelled),
        cmocka_unit_test(the_dog_is_a_monster_like_any_other),
        cmocka_unit_test(mbf21s_line_flags_choose_it_and_are_obeyed),
    };
    return cmocka_run_group_tests(tests, NULL, release_check);
}
