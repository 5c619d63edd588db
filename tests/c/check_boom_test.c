/* Boom's line types, as the checker decodes them. */
#include "support/checking.h"

#include "check/search/boom_lines.h"
#include "script/script.h"
#include "support/scenes.h"

/* Sector 1 is tagged: 0 to 128. Its neighbours' floors are -64, -16, 8 and 40; their ceilings 96, 120, 160 and 256. */
static void assert_legs(int32_t type, const char *expected) {
    Buffer text = {0};
    buffer_print(&text,
                 "sector room floor 8 ceiling 256 rect 0 0 512 512\n"
                 "sector it floor 0 ceiling 128 flat a rect 192 192 320 320\n"
                 "sector west floor -64 ceiling 96 flat a rect 160 192 192 320\n"
                 "sector east floor -16 ceiling 120 rect 320 192 352 320\n"
                 "sector north floor 40 ceiling 160 rect 192 320 320 352\n"
                 "line trigger 192 192 320 192 special %d tag it\nline step 192 192 192 320\nthing player player 32 32",
                 type);
    Scene scene = compiled_scene(text.data);
    World *world = world_create(scene.level, scene.blockmap, (Settings){.rules = RULES_BOOM, .skill = 4});
    LegList legs = {0};
    assert_true(boom_legs(world, 0, &legs));
    buffer_clear(&text);
    for (const Leg *leg = legs.items; legs.count && leg < legs.items + legs.count; leg++) {
        buffer_print(&text, "%s%d %s %s ", text.size ? "; " : "", leg->sector, leg->plane ? "ceiling" : "floor",
                     leg->direction == UP ? "up" : "down");
        print_units(&text, leg->speed);
        buffer_print(&text, " %d%s", to_units(leg->target), leg->crushes ? " crush" : "");
        if (leg->returns)
            buffer_print(&text, " wait %d back %d", leg->wait, to_units(leg->return_target));
    }
    assert_string_equal(buffer_text(&text), expected);
    free(legs.items);
    world_free(world);
    scene_free(&scene);
    buffer_free(&text);
}

enum {
    FLOOR = 0x6000,
    CEILING = 0x4000,
    DOOR = 0x3c00,
    LOCKED = 0x3800,
    LIFT = 0x3400,
    STAIRS = 0x3000,
    CRUSHER = 0x2f80
};
enum { MANUAL = 6, NORMAL = 1 << 3, FAST = 2 << 3, TURBO = 3 << 3, UPWARDS = 1 << 6, CRUSHES = 1 << 12 };

static void generalized_floors_and_ceilings(void **state) {
    (void)state;
    assert_legs(FLOOR, "1 floor down 1 40");
    assert_legs(FLOOR | NORMAL | 1 << 7, "1 floor down 2 -64");
    assert_legs(FLOOR | FAST | 2 << 7, "1 floor down 4 -16");
    assert_legs(FLOOR | TURBO | UPWARDS | 2 << 7, "1 floor up 8 8");
    assert_legs(FLOOR | UPWARDS | 3 << 7 | CRUSHES, "1 floor up 1 96 crush");
    assert_legs(FLOOR | UPWARDS | 4 << 7 | MANUAL, "1 floor up 1 128");
    assert_legs(FLOOR | 6 << 7, "1 floor down 1 -24");
    assert_legs(CEILING | UPWARDS, "1 ceiling up 1 256");
    assert_legs(CEILING | 2 << 7, "1 ceiling down 1 120");
    assert_legs(CEILING | 3 << 7, "1 ceiling down 1 40");
    assert_legs(CEILING | UPWARDS | 7 << 7, "1 ceiling up 1 160");
}

static void generalized_doors_lifts_stairs_and_crushers(void **state) {
    (void)state;
    assert_legs(DOOR | 1 << 8, "1 ceiling up 2 92 wait 150 back 0");
    assert_legs(DOOR | TURBO | 1 << 5, "1 ceiling up 16 92");
    assert_legs(DOOR | 2 << 5 | 3 << 8, "1 ceiling down 2 0 wait 1050 back 128");
    assert_legs(LOCKED | FAST | 1 << 5 | 7 << 6, "1 ceiling up 8 92");
    assert_legs(LIFT | NORMAL | 1 << 6, "1 floor down 4 -64 wait 105 back 0");
    assert_legs(LIFT | 2 << 8, "1 floor down 2 0 wait 35 back 0");
    assert_legs(LIFT | 3 << 8, "1 floor up 2 40 wait 35 back -64");
    assert_legs(STAIRS | 2 << 6, "1 floor down 0.25 -16; 2 floor down 0.25 -32");
    assert_legs(CRUSHER | FAST, "1 ceiling down 4 8 crush wait 0 back 128");
}

static void extended_types(void **state) {
    (void)state;
    assert_legs(178, "1 floor up 1 512");
    assert_legs(222, "1 floor down 1 -16");
    assert_legs(151, "1 ceiling up 1 256; 1 floor down 1 -64");
    assert_legs(230, "1 floor up 4 8; 1 ceiling up 4 136");
    assert_legs(234, "1 ceiling down 4 112; 1 floor down 4 -16");
    assert_legs(258, "1 floor up 0.25 8; 2 floor up 0.25 16");
}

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

static void what_cannot_be_played_is_counted(void **state) {
    (void)state;
    assert_int_equal(CHECKED(.text = CANDLE_BY_A_LIFT, .values = "type=252")->untried[UNTRIED_CARRIER].count, 1);
    assert_int_equal(CHECKED(.text = CANDLE_BY_A_LIFT, .values = "type=244")->untried[UNTRIED_LINE_TELEPORT].count, 1);
    assert_int_equal(CHECKED(.text = CANDLE_BY_A_LIFT, .values = "type=999")->untried[UNTRIED_UNKNOWN_TYPE].count, 1);
    const MapReport *report = CHECKED(.text = CANDLE_BY_A_LIFT, .values = "type=30");
    assert_int_equal(report->untried[UNTRIED_TEXTURE_HEIGHT].count, 1);
    assert_int_equal(report->tried, 0);
    assert_int_equal(count_untried(CHECKED(.text = CANDLE_BY_A_LIFT, .values = "type=255")), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generalized_floors_and_ceilings),
        cmocka_unit_test(generalized_doors_lifts_stairs_and_crushers),
        cmocka_unit_test(extended_types),
        cmocka_unit_test(a_boom_line_sets_the_target_and_works_only_there),
        cmocka_unit_test(what_cannot_be_played_is_counted),
    };
    return cmocka_run_group_tests(tests, NULL, release_check);
}
