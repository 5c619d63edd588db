/* Scenes in format 2, which have Boom's line types. tests/game compares the same code with the engine. */
#include "scene/scene.h"
#include "script/runner.h"
#include "support/loading.h"

#define HALL                                                                                                           \
    "sector room floor 0 ceiling 256 rect 0 0 1024 512\nsector belt floor 0 ceiling 128 type 768 rect 128 128 896 "    \
    "384\n"                                                                                                            \
    "thing player player 200 256\nthing barrel barrel 200 330\n"

typedef struct {
    Fixed player_x, barrel_x, floor, ceiling;
} Places;

static Places played(int version, const char *rules, const char *text) {
    Buffer whole = {0};
    Scene scene;
    Error error = {0};
    buffer_print(&whole, "scene %d\nrules %s\n" HALL "%s\nend 35\n", version, rules, text);
    if (!scene_parse(&scene, buffer_bytes(&whole), NULL, &error) || !scene_compile(&scene, NULL, &error))
        fail_msg("line %d: %s", error.line, error.message);
    assert_int_equal(script_is_replayable(&scene.script), version == 1);
    World *start = world_create(scene.level, scene.blockmap, scene.settings);
    Runner runner;
    runner_open(&runner, &scene.script, start);
    for (Step step; runner_step(&runner, &step);)
        continue;
    const World *world = runner.world;
    Places places = {thing_of(world, 0)->x, thing_of(world, 1)->x, sector_of(world, 1)->floor,
                     sector_of(world, 1)->ceiling};
    runner_close(&runner);
    world_free(start);
    scene_free(&scene);
    buffer_free(&whole);
    return places;
}

static void boom_lines_work_only_in_format_2_and_from_boom_on(void **state) {
    (void)state;
    const char *floor_down_24 = "line it 0 0 0 512 special 25354 tag belt\nat 0 trigger it";
    assert_int_equal(played(2, "boom", floor_down_24).floor, -24 * UNIT);
    assert_int_equal(played(2, "vanilla", floor_down_24).floor, 0);
    assert_int_equal(played(1, "boom", floor_down_24).floor, 0);
}

static void a_walk_over_generalized_crusher_needs_mbf21(void **state) {
    (void)state;
    const char *crusher = "line it 0 0 0 512 special 12160 tag belt\nat 0 trigger it";
    assert_int_equal(played(2, "mbf", crusher).ceiling, 128 * UNIT);
    assert_int_equal(played(2, "mbf21", crusher).ceiling, (128 - 35) * UNIT);
}

static void conveyors_carry_and_wind_blows(void **state) {
    (void)state;
    Places carried = played(2, "boom", "line it 0 512 128 512 special 252 tag belt");
    assert_true(carried.barrel_x > 280 * UNIT && carried.player_x == carried.barrel_x);
    Places blown = played(2, "mbf21", "line it 0 512 128 512 special 224 tag belt");
    assert_true(blown.player_x > 220 * UNIT && blown.barrel_x == 200 * UNIT);
    assert_int_equal(played(1, "boom", "line it 0 512 128 512 special 252 tag belt").barrel_x, 200 * UNIT);
}

static void mud_slows_a_walker(void **state) {
    (void)state;
    const char *const ports[] = {"boom", "mbf", "mbf21"};
    for (int i = 0; i < COUNT_OF(ports); i++)
        assert_true(played(2, ports[i], "line it 0 512 32 512 special 223 tag belt\nat 0 walk 35 0 50").player_x <
                    played(2, ports[i], "at 0 walk 35 0 50").player_x - 100 * UNIT);
}

static void a_line_can_block_only_players_in_mbf21(void **state) {
    (void)state;
    const char *fence = "line fence 300 128 300 384 blocks-players\nat 0 walk 35 0 50";
    assert_true(played(2, "mbf21", fence).player_x <= 284 * UNIT);
    assert_true(played(2, "mbf", fence).player_x > 400 * UNIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boom_lines_work_only_in_format_2_and_from_boom_on),
        cmocka_unit_test(a_walk_over_generalized_crusher_needs_mbf21),
        cmocka_unit_test(conveyors_carry_and_wind_blows),
        cmocka_unit_test(mud_slows_a_walker),
        cmocka_unit_test(a_line_can_block_only_players_in_mbf21),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
