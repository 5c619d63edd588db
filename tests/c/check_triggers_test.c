/* Bosses, conveyors, voodoo dolls and line teleporters, in the checker. */
#include "support/checking.h"

/* An imp stands on sector 1 with its head in the ceiling of sector 2, which jams that floor in vanilla. */
#define JAM                                                                                                            \
    "let boss 67\nsector room floor 0 ceiling 192 rect 0 0 768 320\nsector dais floor 96 ceiling 192 rect 128 96 384 " \
    "224\n"                                                                                                            \
    "sector beam floor 0 ceiling 100 rect 384 96 448 224\nthing player player 48 160\nthing it imp 376 176\n"          \
    "thing boss boss 680 160\n"

static void tag_666(Level *level) {
    level->sectors.items[1].tag = 666;
}

static void tag_666_in_map07(Level *level) {
    tag_666(level);
    level->name = lump_name("MAP07");
}

static void tag_666_in_e1m8(Level *level) {
    tag_666(level);
    level->name = lump_name("E1M8");
}

static void boss_only_on_hard_skills(Level *level) {
    tag_666_in_map07(level);
    level->things.items[2].options = OPTION_HARD;
}

static void assert_boss_jams(const MapReport *report, const char *boss) {
    assert_findings(report, "error blocked 1 vanilla");
    assert_contains(report->findings.items[0].message.data, boss);
    assert_int_equal(report->tried, 1);
    assert_int_equal(count_untried(report), 0);
    assert_false(report->findings.items[0].is_modelled);
}

static void the_usual_bosses_move_their_sectors(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = JAM, .edit = tag_666_in_map07);
    assert_boss_jams(report, "The death of the last mancubus should lower");
    assert_script(report->findings.items, "kill 2\nplane 1 floor down 1 0\ntic 2\n");
    assert_boss_jams(CHECKED(.text = JAM, .values = "boss=3003", .edit = tag_666_in_e1m8), "last baron");
    assert_int_equal(CHECKED(.text = JAM, .edit = tag_666)->tried, 0);
    assert_int_equal(CHECKED(.text = JAM, .values = "boss=3003", .edit = tag_666_in_map07)->tried, 0);
    assert_findings(CHECKED(.text = JAM, .edit = boss_only_on_hard_skills), "error blocked 1 vanilla 45");
}

static void keen_opens_a_door_on_any_map(void **state) {
    (void)state;
    const char *text = "let boss 72\nsector room floor 0 ceiling 256 rect 0 0 768 384\n"
                       "sector door floor 0 ceiling 0 rect 128 96 256 224\n"
                       "sector ledge floor 64 ceiling 256 rect 256 96 260 224\nthing player player 48 160\n"
                       "thing candle candle 266 160\nthing boss boss 600 160";
    const MapReport *report = CHECKED(.text = text, .edit = tag_666);
    assert_findings(report, "warning snap 1 vanilla+boom+mbf");
    assert_contains(report->findings.items[0].message.data, "the death of the last keen");
    assert_findings(CHECKED(.text = text, .values = "boss=3001", .edit = tag_666), "");
    report = CHECKED(.text = text, .values = "boss=3001", .edit = tag_666, .lump = "DEHACKED",
                     .content = "[CODEPTR]\nFRAME 460 = KeenDie\n");
    assert_findings(report, "warning snap 1 vanilla+boom+mbf");
}

static void umapinfo_replaces_the_usual_bosses(void **state) {
    (void)state;
    assert_boss_jams(CHECKED(.text = JAM, .edit = tag_666, .lump = "UMAPINFO",
                             .content = "map MAP01 { bossaction = Fatso, 23, 666 }"),
                     "last mancubus");
    assert_int_equal(CHECKED(.text = JAM, .edit = tag_666_in_map07, .lump = "UMAPINFO",
                             .content = "map MAP07 { bossaction = clear }")
                         ->tried,
                     0);
    const MapReport *report = CHECKED(.text = JAM, .lump = "UMAPINFO", .content = "map MAP01 { bossaction = 3 }");
    assert_int_equal(report->untried[UNTRIED_MAP_INFO].count, 1);
    assert_contains(report->notes.data, "UMAPINFO");
}

#define BELT                                                                                                           \
    "let pace 252\nsector room floor 0 ceiling 256 rect 0 0 768 384\nthing doll player 100 300\nthing player player "  \
    "48 40\n"                                                                                                          \
    "sector belt floor 128 ceiling 256 rect 64 128 256 192\nline pace 512 384 544 384 special pace tag belt\n"

static void a_conveyor_carries_a_thing_to_where_a_lift_strands_it(void **state) {
    (void)state;
    const char *text = BELT "sector rim floor 128 ceiling 256 rect 256 128 280 192\n"
                            "sector lift floor 128 ceiling 256 rect 280 128 400 192\n"
                            "line switch 0 64 0 128 special 62 tag lift\nthing it medikit 100 160";
    const MapReport *report = CHECKED(.text = text);
    assert_findings(report, "note left-hanging 2 boom");
    assert_true(report->findings.items[0].is_modelled);
    assert_contains(report->findings.items[0].cases[ENGINE_BOOM].script.data, "enable forces\n");
    assert_int_equal(count_untried(report), 0);
    assert_findings(CHECKED(.text = text, .values = "pace=255"), "");
}

static void a_conveyor_leaves_a_monster_stuck(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = BELT "sector rim floor 128 ceiling 256 rect 256 128 270 192\n"
                                                   "void rect 320 128 340 192\nthing it imp 100 160");
    assert_findings(report, "");
    report = CHECKED(.text = BELT "sector rim floor 128 ceiling 256 rect 256 128 280 192\n"
                                  "void rect 304 100 340 220\nthing it imp 100 160");
    assert_findings(report, "note stuck 2 boom+mbf");
}

/* The doll rides a belt from behind a door, over a line that lowers the lift while the cargo is on its rim. */
static void a_released_doll_sets_off_lines(void **state) {
    (void)state;
    const char *text =
        BELT "sector rim floor 128 ceiling 256 rect 256 128 280 192\n"
             "sector lift floor 128 ceiling 256 rect 280 128 400 192\nthing it medikit 100 160\n"
             "sector track floor 0 ceiling 256 rect 64 270 400 330\n"
             "sector gate floor 0 ceiling 0 rect 140 270 148 330\n"
             "line haul 128 384 256 384 special 252 tag track\n"
             "line switch 0 64 0 128 special 103 tag gate\nline wire 300 270 300 330 special 38 tag lift";
    Check *check = run_check((CheckInput){.text = text});
    const Finding *finding = finding_of(check_report(check), FINDING_LEFT_HANGING);
    assert_int_equal(finding->lines.count, 2); /* the wire, and the switch that lets the doll reach it */
    assert_contains(finding->message.data, "over line 3, after line 2 has cleared the way");
}

static void a_line_teleporter_can_leave_a_monster_without_room(void **state) {
    (void)state;
    const char *text = "let roof 40\nsector room floor 0 ceiling 256 rect 0 0 768 384\nthing player player 48 40\n"
                       "sector pit floor -64 ceiling 256 rect 400 64 528 96\n"
                       "sector lift floor 0 ceiling 256 rect 400 96 528 224\n"
                       "sector low floor 0 ceiling roof rect 540 96 600 224\nthing it imp 100 300\n"
                       "line in 200 256 200 340 special 267 tag low\nline out 530 96 530 224 special 0 tag low\n"
                       "line switch 0 64 0 128 special 62 tag lift";
    const MapReport *report = CHECKED(.text = text, .options.has_target = true, .options.target = ENGINE_BOOM);
    assert_int_equal(count_untried(report), 0);
    assert_findings(report, "error blocked 1 boom+mbf");
    assert_contains(report->findings.items[0].message.data, "through line 0, which teleports it to another line");
    assert_int_equal(report->findings.items[0].fixes.items[0].kind, FIX_CEILING);
    assert_findings(CHECKED(.text = text, .values = "roof=64"), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_bosses_move_their_sectors),
        cmocka_unit_test(keen_opens_a_door_on_any_map),
        cmocka_unit_test(umapinfo_replaces_the_usual_bosses),
        cmocka_unit_test(a_conveyor_carries_a_thing_to_where_a_lift_strands_it),
        cmocka_unit_test(a_conveyor_leaves_a_monster_stuck),
        cmocka_unit_test(a_released_doll_sets_off_lines),
        cmocka_unit_test(a_line_teleporter_can_leave_a_monster_without_room),
    };
    return cmocka_run_group_tests(tests, NULL, release_check);
}
