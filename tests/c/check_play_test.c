/* What the checker tries beyond one trigger on a fresh level, and how it judges and advises. */
#include "check/report/ignore.h"
#include "support/checking.h"

#define HALL "sector room floor 0 ceiling 256 rect 0 0 768 384\nthing player player 48 160\n"
/* Sector 1 is a lift, set off by line 0. */
#define LIFT                                                                                                           \
    HALL "sector lift floor 0 ceiling 256 rect 128 96 256 224\nsector pit floor -64 ceiling 256 rect 128 64 256 96\n"  \
         "line switch 0 128 0 192 special 62 tag lift\n"
#define LEDGE(floor) "sector ledge floor " #floor " ceiling 256 rect 356 64 576 256\n"
#define CLOSET "sector closet floor 0 ceiling 48 rect 300 96 380 224\n"

static void harm_sets_the_severity(void **state) {
    (void)state;
    assert_findings(CHECKED(.text = LIFT LEDGE(24) "thing it stimpack 346 160"), "note snap 1 vanilla");
    assert_findings(CHECKED(.text = LIFT LEDGE(56) "thing it stimpack 346 160"), "warning snap 1 vanilla");
    const MapReport *report = CHECKED(.text = LIFT LEDGE(57) "thing it stimpack 346 160");
    assert_findings(report, "error snap 1 vanilla");
    assert_contains(report->findings.items[0].message.data, "out of the player's reach");

    report = CHECKED(.text = LIFT LEDGE(64) "thing it imp 350 160");
    assert_findings(report, "error snap 1 vanilla");
    assert_contains(report->findings.items[0].message.data, "ends stuck");
}

static void a_ledge_with_stairs_keeps_an_item_in_reach(void **state) {
    (void)state;
    assert_findings(CHECKED(.text = LIFT LEDGE(64) "sector top floor 44 ceiling 256 rect 576 64 608 256\n"
                                                   "sector low floor 22 ceiling 256 rect 608 64 640 256\n"
                                                   "thing it stimpack 346 160"),
                    "warning snap 1 vanilla");
}

static void a_map_may_rely_on_the_bug(void **state) {
    (void)state;
    const MapReport *report =
        CHECKED(.text = LIFT "sector slot floor -64 ceiling 256 rect 332 96 348 224\nthing it soulsphere 340 160");
    const Finding *finding = finding_of(report, FINDING_SNAP);
    assert_true(finding->is_relied_on);
    assert_contains(finding->message.data, "vanilla only");
    assert_fixes(finding, "");
}

static void one_cause_leads_its_other_findings(void **state) {
    (void)state;
    const MapReport *report =
        CHECKED(.text = LIFT "sector ledge floor 64 ceiling 100 rect 356 64 576 256\nthing it imp 346 160");
    assert_findings(report, "error blocked 1 vanilla; error snap 1 vanilla");
    assert_int_equal(report->findings.items[1].leader, 0);
    assert_int_equal(report->findings.items[1].fixes.count, report->findings.items[0].fixes.count);
}

static void an_honest_block_is_no_finding(void **state) {
    (void)state;
    assert_findings(CHECKED(.text = HALL "sector door floor 0 ceiling 128 rect 128 96 256 224\n"
                                         "line switch 0 128 0 192 special 50 tag door\nthing it imp 192 160"),
                    "");
}

static void a_door_left_ajar_is_not_a_jam(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = HALL CLOSET "sector door floor 0 ceiling 1 rect 128 96 256 224\n"
                                                          "line switch 0 128 0 192 special 103 tag door\n"
                                                          "thing it imp 340 160");
    assert_findings(report, "note blocked 1 vanilla");
    assert_contains(report->findings.items[0].title.data, "cuts short");
}

static void a_player_makes_a_candle_flicker(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = LIFT LEDGE(64) "thing it candle 346 160");
    const Finding *flicker = finding_of(report, FINDING_FLICKER);
    assert_int_equal(flicker->severity, SEVERITY_NOTE);
    assert_int_equal(flicker->leader, 0);
    assert_int_equal(flicker->cases[ENGINE_BOOM].skills, 0);
    assert_int_equal(CHECKED(.text = LIFT LEDGE(64) "thing it lamp 346 160")->findings.count, 1);
}

static void guts_ignore_their_floor(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = LIFT "thing it guts 192 160");
    assert_findings(report, "note left-hanging 1 vanilla+boom+mbf");
    assert_fixes(&report->findings.items[0], "Make thing 1 a pool of flesh (type 24), which follows its floor. A small "
                                             "change: one decoration looks different.");
    report = CHECKED(.text = HALL "sector slab floor 0 ceiling 256 rect 128 96 256 224\n"
                                  "line switch 0 128 0 192 special 58 tag slab\nthing it guts 192 160");
    assert_string_equal(report->findings.items[0].title.data, "Guts is left 24 under the floor");
}

static void a_monster_teleports_into_a_low_ceiling(void **state) {
    (void)state;
    const char *text = LIFT "let high 48\nsector closet floor 0 ceiling high rect 300 96 380 224\n"
                            "line pad 640 64 640 320 special 97 tag closet\n"
                            "thing exit teleport-exit 340 160\nthing it imp 700 160";
    const MapReport *report = CHECKED(.text = text);
    assert_findings(report, "error blocked 2 vanilla");
    assert_script(&report->findings.items[0], "trigger 1 2\ntrigger 0\ntic 2\n");
    assert_contains(report->findings.items[0].fixes.items[0].message, "Raise the ceiling of sector 3 from 48 to 56.");
    assert_findings(CHECKED(.text = text, .values = "high=56"), "");
}

static void a_teleporter_too_high_to_step_on_is_passed_over(void **state) {
    (void)state;
    const char *text = LIFT CLOSET "let step 24\nsector pad floor step ceiling 256 rect 576 64 640 320\n"
                                   "line pad 640 64 640 320 special 97 tag closet\n"
                                   "thing exit teleport-exit 340 160\nthing it imp 700 160";
    assert_findings(CHECKED(.text = text), "error blocked 2 vanilla");
    assert_findings(CHECKED(.text = text, .values = "step=25"), "");
}

static void a_second_trigger_follows_a_first(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = HALL CLOSET "sector door floor 0 ceiling 0 rect 128 96 256 224\n"
                                                          "line open 0 128 0 192 special 103 tag door\n"
                                                          "line close 0 200 0 264 special 50 tag door\n"
                                                          "thing it imp 340 160");
    assert_findings(report, "error blocked 1 vanilla");
    assert_contains(report->findings.items[0].cases[ENGINE_VANILLA].script.data, "trigger 1\ntic 2\n");
    assert_contains(report->findings.items[0].message.data, "line 0 to have been set off first");
}

static void timed_doors_are_waited_for(void **state) {
    (void)state;
    const char *text = HALL LEDGE(64) "let kind 10\nlet top 128\nthing it candle 346 160\n"
                                      "sector door floor 0 ceiling top type kind rect 128 96 256 224";
    const MapReport *report = CHECKED(.text = text);
    assert_script(finding_of(report, FINDING_SNAP), "tic 1052\n");
    assert_int_equal(report->findings.items[0].cases[ENGINE_VANILLA].line, NONE);
    assert_int_equal(report->tried, 1);
    assert_script(finding_of(CHECKED(.text = text, .values = "kind=14 top=0"), FINDING_SNAP), "tic 10502\n");
}

static void keep_for_multiplayer(Level *level) {
    level->things.items[1].options |= OPTION_MULTIPLAYER;
}

static void start_only_deathmatch(Level *level) {
    level->things.items[0].type = 11;
}

static void start_nothing(Level *level) {
    level->things.items[0].type = 34;
}

static void multiplayer_findings_are_latent(void **state) {
    (void)state;
    const char *text = LIFT LEDGE(64) "thing it stimpack 346 160";
    const MapReport *report = CHECKED(.text = text, .edit = keep_for_multiplayer);
    assert_findings(report, "note snap 1 vanilla latent:multiplayer");
    assert_contains(report->findings.items[0].message.data, "Multiplayer only");
    assert_findings(CHECKED(.text = text, .edit = start_only_deathmatch), "note snap 1 vanilla latent:multiplayer");
    assert_true(CHECKED(.text = text, .edit = start_nothing)->is_skipped);
}

static void findings_for_other_engines_are_notes(void **state) {
    (void)state;
    const char *text = LIFT LEDGE(64) "thing it stimpack 346 160";
    const MapReport *report = CHECKED(.text = text, .lump = "COMPLVL", .content = "MBF21\r\n");
    assert_int_equal(report->target, ENGINE_MBF21);
    assert_findings(report, "note snap 1 vanilla");
    assert_findings(CHECKED(.text = text, .lump = "COMPLVL", .content = "boom", .options.has_target = true),
                    "error snap 1 vanilla");
}

static void a_patch_changes_sizes(void **state) {
    (void)state;
    const char *text = LIFT LEDGE(64) "thing it imp 330 160";
    assert_findings(CHECKED(.text = text), "");
    const MapReport *report = CHECKED(.text = text, .lump = "DEHACKED", .content = "Thing 12\nWidth = 1966080\n");
    assert_true(finding_of(report, FINDING_SNAP)->is_modelled);
}

static void a_long_wall_is_lost_except_in_mbf21(void **state) {
    (void)state;
    const char *text = "let length 4097\nsector field floor 0 ceiling 256 rect 0 0 600 length\n"
                       "line short 0 0 0 64\nvertex 600 2000\nline wall 0 64 0 length\nthing player player 300 100";
    assert_findings(CHECKED(.text = text, .values = "length=4160"), "");
    const MapReport *report = CHECKED(.text = text, .values = "length=5064");
    assert_int_equal(finding_of(report, FINDING_LOST_WALL)->severity, SEVERITY_WARNING);
    assert_fixes(finding_of(report, FINDING_LOST_WALL),
                 "Split line 1 into 2 equal pieces. A small change: the map gains 1 line and looks the same.");
    report = CHECKED(.text = text, .values = "length=5064", .lump = "COMPLVL", .content = "mbf21");
    assert_int_equal(finding_of(report, FINDING_LOST_WALL)->severity, SEVERITY_NOTE);
}

static void fireballs_are_one_note_and_nightmare_is_opt_in(void **state) {
    (void)state;
    const char *text = "let shooter mancubus\nsector north floor 0 ceiling 128 rect 0 0 512 256\n"
                       "sector south floor 0 ceiling 128 rect 0 -256 512 -20\nthing player player 32 -128\n"
                       "thing first $shooter 128 100\nthing second $shooter 384 120";
    const MapReport *report = CHECKED(.text = text);
    assert_int_equal(report->findings.count, 1);
    assert_int_equal(finding_of(report, FINDING_FIREBALL)->cases[ENGINE_VANILLA].skills, ALL_SKILLS);
    assert_findings(CHECKED(.text = text, .values = "shooter=imp"), "");
    report = CHECKED(.text = text, .values = "shooter=imp", .options.nightmare = true);
    assert_int_equal(finding_of(report, FINDING_FIREBALL)->cases[ENGINE_VANILLA].skills, 1 << 5);
}

static void another_origin_is_found_on_request(void **state) {
    (void)state;
    Check *check = run_check((CheckInput){.text = LIFT LEDGE(64) "thing it candle 346 160"});
    const Finding *finding = &check_report(check)->findings.items[0];
    assert_true(finding->has_more_fixes);
    assert_int_equal(finding->fixes.count, 2);
    check_more_fixes(check, 0);
    assert_contains(finding->fixes.items[2].message, "Add a vertex at (-40, 0)");
    assert_false(finding->has_more_fixes);
    assert_false(CHECKED(.file = "candle")->findings.items[0].has_more_fixes);
}

static void a_fix_that_adds_a_finding_is_not_offered(void **state) {
    (void)state;
    /* The lamp spares the candle only for as long as they overlap. */
    const MapReport *report = CHECKED(.text = LIFT LEDGE(64) "thing lamp lamp 354 160\nthing it candle 386 160\n"
                                                             "sector high floor 128 ceiling 256 rect 400 64 576 256\n"
                                                             "blockmap shift 100 0");
    assert_findings(report, "warning snap 1 vanilla");
    assert_int_equal(report->findings.items[0].fixes.count, 1);
    assert_int_equal(report->findings.items[0].fixes.items[0].kind, FIX_FLAG);
}

static void an_actor_in_a_shut_closet_gets_drastic_fixes(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = LIFT "sector closet floor 0 ceiling 0 rect 270 32 400 288\n"
                                                   "thing it imp 335 160");
    assert_findings(report, "error blocked 1 vanilla");
    assert_fixes(&report->findings.items[0],
                 "Delete thing 1. A large change: the map loses one thing. Raise the ceiling of sector 3 from 0 to 56. "
                 "A large change: a ceiling of 130 by 256 units rises 56, and the sector then starts open.");
}

static void a_fix_names_the_others_that_block_the_same_sector(void **state) {
    (void)state;
    const char *text = LIFT "sector closet floor 0 ceiling 0 rect 270 32 400 288\nthing a barrel 335 100\n"
                            "sector nook floor 0 ceiling 0 rect 32 240 250 340\n"
                            "thing b barrel 335 150\nthing c barrel 140 270";
    const MapReport *report = CHECKED(.text = text);
    assert_findings(report, "error blocked 1 vanilla; error blocked 2 vanilla; error blocked 3 vanilla");
    assert_fixes(&report->findings.items[0],
                 "Delete thing 1. A large change: the map loses one thing. That alone does not free sector 1: things 2 "
                 "and 3 block it too, and need fixes of their own. Raise the ceiling of sector 3 from 0 to 42. A large "
                 "change: a ceiling of 130 by 256 units rises 42, and the sector then starts open. That alone does not "
                 "free sector 1: thing 3 blocks it too, and needs a fix of its own.");
}

static void sectors_with_one_outline_have_keys_of_their_own(void **state) {
    (void)state;
    const MapReport *report =
        CHECKED(.text = HALL CLOSET "sector upper floor 64 ceiling 256 polygon 128 96 128 224 256 224\n"
                                    "sector lower floor 64 ceiling 256 polygon 128 96 256 224 256 96\n"
                                    "line switch 0 128 0 192 special 23 tag upper lower\n"
                                    "thing it imp 340 160");
    assert_int_equal(report->findings.count, 2);
    assert_string_equal(report->findings.items[0].key.data, "MAP01/blocked/3001@340,160/128,96,256,224");
    assert_string_equal(report->findings.items[1].key.data, "MAP01/blocked/3001@340,160/128,96,256,224~2");
}

static void every_kind_can_be_cut_out(void **state) {
    (void)state;
    const char *files[] = {"stuck-floor", "long-line-zero", "bonuses", "storeroom", "shielded", "lift-medikit"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Check *check = run_check((CheckInput){.file = files[i]});
        for (int32_t finding = 0; finding < check_report(check)->findings.count; finding++) {
            Buffer scene = {0};
            Error error = {0};
            if (!check_cut_out(check, finding, &scene, &error))
                fail_msg("%s: %s", check_report(check)->findings.items[finding].key.data, error.message);
            buffer_free(&scene);
        }
    }
}

static void keys_survive_renumbering_and_dismiss_a_whole_cause(void **state) {
    (void)state;
    const char *key = "MAP01/snap/34@346,160";
    assert_string_equal(CHECKED(.text = LIFT LEDGE(64) "thing it candle 346 160")->findings.items[0].key.data, key);
    MapReport *report =
        CHECKED(.text = "line extra 700 0 600 0\nthing new lamp 700 300\n" LIFT LEDGE(64) "thing it candle 346 160");
    Error error = {0};
    IgnoreList list = {0};
    assert_true(ignore_list_read(&list, text_bytes("MAP02/*\nMAP01/snap/34@346,16\n"), NULL, &error));
    report_dismiss(report, &list);
    assert_false(report->findings.items[0].is_dismissed);
    const char *saved = "\xef\xbb\xbf# intended\r\n\tmap01/SNAP/34@346,160 # a candle\r\n";
    assert_true(ignore_list_read(&list, text_bytes(saved), NULL, &error));
    report_dismiss(report, &list);
    assert_true(report->findings.items[0].is_dismissed && finding_of(report, FINDING_FLICKER)->is_dismissed);
    assert_int_equal(count_unmatched(&list), 2);
    assert_false(ignore_list_read(&list, text_bytes("\nthing 12\n"), NULL, &error));
    free(list.items);
    assert_int_equal(error.line, 2);
}

static void running_out_of_work_is_never_clean(void **state) {
    (void)state;
    int32_t partial = 0;
    for (int64_t limit = 1; limit < 1000000; limit = limit * 3 / 2 + 1) {
        const MapReport *report = CHECKED(.file = "storeroom", .options.work_limit = limit);
        partial += !report->is_skipped && !report->is_complete;
        assert_true(!report->is_complete || report->findings.count >= 4);
        assert_true(report->is_skipped || report->tried + count_untried(report) == 1);
    }
    assert_true(partial > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(harm_sets_the_severity),
        cmocka_unit_test(a_ledge_with_stairs_keeps_an_item_in_reach),
        cmocka_unit_test(a_map_may_rely_on_the_bug),
        cmocka_unit_test(one_cause_leads_its_other_findings),
        cmocka_unit_test(an_honest_block_is_no_finding),
        cmocka_unit_test(a_door_left_ajar_is_not_a_jam),
        cmocka_unit_test(a_player_makes_a_candle_flicker),
        cmocka_unit_test(guts_ignore_their_floor),
        cmocka_unit_test(a_monster_teleports_into_a_low_ceiling),
        cmocka_unit_test(a_teleporter_too_high_to_step_on_is_passed_over),
        cmocka_unit_test(a_second_trigger_follows_a_first),
        cmocka_unit_test(timed_doors_are_waited_for),
        cmocka_unit_test(multiplayer_findings_are_latent),
        cmocka_unit_test(findings_for_other_engines_are_notes),
        cmocka_unit_test(a_patch_changes_sizes),
        cmocka_unit_test(a_long_wall_is_lost_except_in_mbf21),
        cmocka_unit_test(fireballs_are_one_note_and_nightmare_is_opt_in),
        cmocka_unit_test(another_origin_is_found_on_request),
        cmocka_unit_test(a_fix_that_adds_a_finding_is_not_offered),
        cmocka_unit_test(an_actor_in_a_shut_closet_gets_drastic_fixes),
        cmocka_unit_test(a_fix_names_the_others_that_block_the_same_sector),
        cmocka_unit_test(sectors_with_one_outline_have_keys_of_their_own),
        cmocka_unit_test(every_kind_can_be_cut_out),
        cmocka_unit_test(keys_survive_renumbering_and_dismiss_a_whole_cause),
        cmocka_unit_test(running_out_of_work_is_never_clean),
    };
    return cmocka_run_group_tests(tests, NULL, release_check);
}
