/* Rules and commands that the reference engine cannot replay, against figures worked out from the engines' sources. */
#include "script/trace.h"
#include "support/loading.h"
#include "support/scenes.h"

#include <string.h>

#define LEDGE                                                                                                          \
    "sector room floor 0 ceiling 200 rect -200 -200 300 200\nsector ledge floor 64 ceiling 200 rect 100 -200 300 "     \
    "200\n"                                                                                                            \
    "sector m floor 0 ceiling 200 rect 0 100 64 164\nthing player player -100 0\nthing item stimpack 90 90\n"
#define FIELD                                                                                                          \
    "sector field floor 0 ceiling 200 rect 0 -1024 9600 1024\nsector m floor 0 ceiling 200 rect 64 64 128 128\n"       \
    "line zero 0 -1024 0 1024 special 43 tag m\nthing player player 8150 1\nthing target imp 8400 1\n"
#define CLOSET                                                                                                         \
    "sector room floor 0 ceiling 128 rect 0 0 256 128\nsector m floor 0 ceiling 10 rect 0 0 64 64\n"                   \
    "sector closet floor 0 ceiling 48 rect 66 0 126 64\nthing player player 200 90\nthing imp imp 96 32\n"

static void assert_trace(const char *rules, const char *text, const char *part, bool is_expected) {
    Scene scene = compiled_scene(text);
    assert_true(rules_parse(word_from(rules), &scene.settings.rules, &(Error){0}));
    World *world = world_create(scene.level, scene.blockmap, scene.settings);
    Buffer out = {0};
    trace_script(&out, &scene.script, world);
    if ((strstr(out.data, part) != NULL) != is_expected)
        fail_msg("under %s, '%s' is %s:\n%s", rules, part, is_expected ? "missing" : "present", out.data);
    buffer_free(&out);
    world_free(world);
    scene_free(&scene);
}

static void assert_only_under(const char *rules, const char *other_rules, const char *text, const char *part) {
    assert_trace(rules, text, part, true);
    assert_trace(other_rules, text, part, false);
}

/* In tenths of a percent, over evenly spread distances to a wall that lies north or south. */
static int chance_of_passing(Rules rules, int32_t type, int degrees) {
    enum { SHOTS = 2000 };
    Scene scene = compiled_scene("sector range floor 0 ceiling 128 rect -2000 -800 2000 800\nthing p player 0 0");
    World *start = world_create(scene.level, NULL, (Settings){.rules = rules, .skill = 4}), *world = world_copy(start);
    Angle heading = (Angle)(((uint64_t)degrees << 32) / 360);
    Fixed stride = magnitude(mul(missile_speed(world, type), sine(heading)));
    int passes = 0;
    for (int shot = 0; shot < SHOTS; shot++) {
        Fixed y = 700 * UNIT - (Fixed)((int64_t)stride * shot / SHOTS);
        world_rewind(world, start);
        place_thing(world, 0, 0, degrees < 180 ? y : -y);
        int32_t id = launch_missile(world, type, 0, heading, 0);
        while (world->state.tic < 25)
            world_tic(world);
        passes += thing_exists(world, id);
    }
    world_free(world);
    world_free(start);
    scene_free(&scene);
    return passes * 1000 / SHOTS;
}

static void chances_of_passing_a_wall(void **state) {
    (void)state;
    const struct {
        Rules rules;
        int32_t type, north, south, north_east, south_west;
    } rows[] = {
        {RULES_VANILLA, TYPE_MANCUBUS_SHOT, 0, 400, 152, 152},
        {RULES_VANILLA, TYPE_ROCKET, 0, 0, 0, 0},
        {RULES_VANILLA, TYPE_PLASMA, 0, 0, 0, 0},
        {RULES_VANILLA, TYPE_REVENANT_SHOT, 0, 0, 0, 0},
        {RULE_HALVE_BOTH_WAYS, TYPE_MANCUBUS_SHOT, 0, 0, 152, 152},
        {RULE_ZDOOM_STEPS, TYPE_MANCUBUS_SHOT, 0, 0, 0, 0},
        {RULE_DOOM64_STEPS, TYPE_IMP_SHOT, 0, 0, 0, 0},
        {RULE_DOOM64_STEPS, TYPE_BARON_SHOT, 267, 200, 0, 0},
        {RULE_DOOM64_STEPS, TYPE_NIGHTMARE_IMP_SHOT, 0, 0, 222, 152},
        {RULE_DOOM64_STEPS, TYPE_CACODEMON_SHOT, 0, 0, 222, 152},
        {RULE_CONSOLE_STEPS, TYPE_MANCUBUS_SHOT, 267, 200, 0, 0},
        {RULE_CONSOLE_STEPS, TYPE_IMP_SHOT, 0, 0, 222, 152},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const int32_t expected[][2] = {
            {90, rows[i].north}, {270, rows[i].south}, {45, rows[i].north_east}, {225, rows[i].south_west}};
        for (int j = 0; j < COUNT_OF(expected); j++) {
            int chance = chance_of_passing(rows[i].rules, rows[i].type, expected[j][0]);
            if (abs(chance - expected[j][1]) > 1)
                fail_msg("row %d at %d degrees: %d, not %d", i, expected[j][0], chance, expected[j][1]);
        }
    }
}

static void consoles_have_their_own_speeds(void **state) {
    (void)state;
    const struct {
        int32_t type, pc, playstation, doom64;
    } rows[] = {
        {TYPE_MANCUBUS_SHOT, 20, 30, 20},    {TYPE_IMP_SHOT, 10, 20, 10},      {TYPE_BARON_SHOT, 15, 30, 15},
        {TYPE_CACODEMON_SHOT, 10, 20, 20},   {TYPE_ROCKET, 20, 40, 30},        {TYPE_PLASMA, 25, 50, 40},
        {TYPE_ARACHNOTRON_SHOT, 25, 25, 25}, {TYPE_REVENANT_SHOT, 10, 10, 10},
    };
    Scene scene = compiled_scene("sector range floor 0 ceiling 128 rect -200 -200 200 200\nthing p player 0 0");
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const int32_t expected[][2] = {{RULES_VANILLA, rows[i].pc},
                                       {RULE_CONSOLE_STEPS, rows[i].playstation},
                                       {RULE_DOOM64_STEPS, rows[i].doom64}};
        for (int j = 0; j < COUNT_OF(expected); j++) {
            World *world = world_create(scene.level, NULL, (Settings){.rules = (Rules)expected[j][0], .skill = 4});
            int32_t shot = launch_missile(world, rows[i].type, 0, 0, 0);
            world_tic(world);
            Fixed before = thing_of(world, shot)->x;
            world_tic(world);
            assert_int_equal(to_units(thing_of(world, shot)->x - before + UNIT / 2), expected[j][1]);
            world_free(world);
        }
    }
    scene_free(&scene);
}

static void ghost_walls_stop_aim_and_use(void **state) {
    (void)state;
    assert_only_under("vanilla", "wide-intercepts", FIELD "at 0 autoaim player 0", "autoaim line 0");
    assert_only_under("skip-leading-zero", "vanilla", FIELD "at 0 aim player 0", "aim thing 1");
    assert_only_under("vanilla", "wide-intercepts", FIELD "at 0 use player 0", "sector 1 0 ");
}

static void snapped_items_are_out_of_reach_until_a_reload(void **state) {
    (void)state;
    const char *text = LEDGE "at 0 plane m ceiling down 8 199\nat 2 place player 70 90\nat 2 reach item\nat 3 reload";
    assert_only_under("vanilla", "touch-lists", text, "reach fails");
    assert_trace("touch-lists", text, "reach ok", true);
    assert_only_under("vanilla", "boom-details", text, "thing 1 5898240 5898240 4063232 0 ");
}

static void a_solid_thing_prevents_a_respawn(void **state) {
    (void)state;
    const char *text = ROOM "thing imp imp 200 200\nat 0 kill imp\nat 1 place player 210 200\nat 2 respawn imp";
    assert_only_under("vanilla", "non-solid-passes", text, "respawn blocked");
    assert_trace("non-solid-passes", text, "new 2 3001", true);
}

static void each_cure_works_alone(void **state) {
    (void)state;
    assert_only_under("directed-snaps", "vanilla", CLOSET "at 0 plane m ceiling up 2 15", "sector 1 0 983040");
    assert_trace("directed-snaps", CLOSET "at 0 plane m floor down 2 8", "sector 1 524288", false);
    assert_only_under("unblockable-descent", "vanilla", CLOSET "at 0 plane m floor down 1 -8", "sector 1 -65536");
    const char *overlapped = LEDGE "thing lamp lamp 60 90\nat 0 plane m ceiling down 8 199";
    assert_only_under("full-height-scan", "vanilla", overlapped, "thing 1 5898240 5898240 4194304");
    assert_only_under("non-solid-passes", "vanilla", overlapped, "thing 1 5898240 5898240 4194304");
    assert_only_under("torque", "vanilla", LEDGE "at 0 plane m ceiling down 8 199", " 5898240 4063232 0 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_of_passing_a_wall),
        cmocka_unit_test(consoles_have_their_own_speeds),
        cmocka_unit_test(ghost_walls_stop_aim_and_use),
        cmocka_unit_test(snapped_items_are_out_of_reach_until_a_reload),
        cmocka_unit_test(a_solid_thing_prevents_a_respawn),
        cmocka_unit_test(each_cure_works_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
