/* Values, settings and the timeline of scenes. */
#include "support/scenes.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

static void assert_value(const char *expression, const char *expected) {
    Buffer text = {0}, printed = {0};
    buffer_print(&text, "let seven 7\nlet result %s\n" ROOM, expression);
    Scene scene = compiled_scene(text.data);
    scene_print_number(&printed, scene.values.items[1].millionths);
    assert_string_equal(printed.data, expected);
    scene_free(&scene);
    buffer_free(&text);
    buffer_free(&printed);
}

static void assert_script(const char *text, const char *expected) {
    Scene scene = compiled_scene(text);
    assert_string_equal(buffer_text(&scene.script_text), expected);
    assert_int_equal(scene.commands.count, scene.script.commands.count);
    scene_free(&scene);
}

static void expressions_are_exact(void **state) {
    (void)state;
    assert_value("1+2*seven", "15");
    assert_value("(1+2)*-seven", "-21");
    assert_value("-seven/2", "-4");
    assert_value("seven/-2", "-4");
    assert_value("10-seven-1", "2");
    assert_value("1--1", "2");
    assert_value("0.1+0.2", "0.3");
    assert_value("1.5*-0.000002", "-0.000003");
    assert_value("16777216/2048", "8192");
    assert_value("$seven", "7");
}

static void bad_expressions_are_explained(void **state) {
    (void)state;
    assert_scene_refused("let a 1/0", 2, "divides by zero");
    assert_scene_refused("let a (1+2", 2, "closing bracket");
    assert_scene_refused("let a 1.1234567", 2, "six decimals");
    assert_scene_refused("let a 99999*99999", 2, "too large");
    assert_scene_refused("let a 9999/0.000001", 2, "too large");
    assert_scene_refused("let a 1,5", 2, "not a number");
    assert_scene_refused("let a 1 + 2", 2, "'+' does not belong");
    assert_scene_refused("let a 1\nlet A 2", 3, "already a value");
    assert_scene_refused("vertex wall 0", 2, "no `let` above names 'wall'");
    assert_scene_refused("let a wal+1\nvertex a 0", 3, "'a' is the word 'wal+1'");
    assert_scene_refused("vertex 0.5 0", 2, "x must be a whole number from -32767 to 32767, not 0.5");
}

static void words_and_conditions_vanish_from_the_flat_text(void **state) {
    (void)state;
    Scene scene = compiled_scene("title  Mixed  Case # Why\nlet x 40\nlet kind shotgun-guy\nlet flag none\n\n" ROOM
                                 "if kind=shotgun-guy if x>39 thing a $kind x+1 x*2 $flag facing 90\n"
                                 "if flag thing b imp 1 1\nif !x=40 thing c imp 1 1\nif x<40 thing d imp 1 1\n"
                                 "if x=none thing e imp 1 1\nif !flag fast\n");
    assert_string_equal(scene.flat_text.data, "scene 1\ntitle Mixed  Case # Why\n\n\n\n\n" ROOM
                                              "thing a shotgun-guy 41 80 facing 90\n\n\n\n\nfast\n");
    assert_true(scene.settings.fast);
    scene_free(&scene);
}

static void overrides_replace_values(void **state) {
    (void)state;
    const char *text = "let x 40\nlet y x+1\nlet kind imp\n" ROOM "thing a $kind x y\n";
    Scene scene;
    Error error = {0};
    assert_true(try_scene(&scene, text, "x=1 KIND=Barrel x=100", &error));
    MapThing thing = scene.level->things.items[1];
    assert_true(thing.x == 100 && thing.y == 101 && thing.type == 2035);
    scene_free(&scene);
    assert_false(try_scene(&scene, text, "z=1", &error));
    assert_string_equal(error.message, "the scene has no value called 'z'");
    scene_free(&scene);
}

static void the_way_it_was_saved_makes_no_difference(void **state) {
    (void)state;
    Scene scene;
    Error error = {0};
    Bytes text = text_bytes("\xef\xbb\xbfSCENE\xc2\xa0\t1 \r\nSector ROOM Floor 0 ceiling 128\trect 0 0 512 512\r\n"
                            "THING Player PLAYER 32 32  ");
    assert_true(text_is_scene(text));
    assert_true(scene_parse(&scene, text, NULL, &error));
    assert_string_equal(scene.flat_text.data, "scene 1\n" ROOM);
    scene_free(&scene);
}

static void only_known_versions_are_read(void **state) {
    (void)state;
    const char *cases[][2] = {{"", "begins with"}, {"tic 3", "begins with"}, {"scene 3", "newer"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Scene scene;
        Error error = {0};
        assert_false(scene_parse(&scene, text_bytes(cases[i][0]), NULL, &error));
        assert_non_null(strstr(error.message, cases[i][1]));
        scene_free(&scene);
    }
}

static void actions_run_by_tic_then_in_order(void **state) {
    (void)state;
    assert_script(ROOM "thing imp imp 99 99\nat 5 kill imp\nat 2 hitscan imp -90\nat 2 spawn barrel 1.5 2 as b\n"
                       "at 3 remove b\nend 9",
                  "tic 2\nhitscan 1 270\nspawn 2035 1.5 2 as b\ntic 1\nremove b\ntic 2\nkill 1\ntic 4\n");
}

static void a_walk_goes_on_around_other_actions(void **state) {
    (void)state;
    assert_script(ROOM "at 1 walk 10 90 25\nat 4 dump\nat 6 walk 2 0 50 -3\nend 12",
                  "tic 1\nwalk 3 90 25\ndump\nwalk 2 90 25\nwalk 2 0 50 -3\ntic 4\n");
}

static void repeats_and_pacing(void **state) {
    (void)state;
    assert_script(ROOM "at 0 every 2 pace player 8 0 2\nend 9", "step 0 8 0\ntic 2\nstep 0 8 0\ntic 2\nstep 0 -8 0\n"
                                                                "tic 2\nstep 0 -8 0\ntic 2\nstep 0 8 0\ntic 1\n");
    assert_script(ROOM "at 1 every 3 times 2 dump\nend 2", "tic 1\ndump\ntic 3\ndump\n");
}

static void the_end_leaves_time_to_watch(void **state) {
    (void)state;
    assert_script(ROOM, "tic 105\n");
    assert_script(ROOM "at 7 dump", "tic 7\ndump\ntic 105\n");
    assert_script(ROOM "at 7 dump\nend 7", "tic 7\ndump\n");
    assert_script(ROOM "at 8 dump\nend 7", "tic 8\ndump\ntic 105\n");
}

static void drops_and_missiles_can_be_named(void **state) {
    (void)state;
    assert_script(ROOM "thing z zombieman 200 200\nat 0 launch imp z 0 as shot\nat 1 kill z as clip\n"
                       "at 1 kill z as nothing\nat 1 remove clip\nat 1 remove shot\nat 1 remove nothing\nend 1",
                  "launch imp 1 0\ntic 1\nkill 1\nkill 1\nremove 3\nremove 2\nremove 999999999\n");
}

static void timeline_errors_name_the_line_of_the_scene(void **state) {
    (void)state;
    assert_scene_refused(ROOM "at 3 kill ghost", 4, "no thing is called 'ghost'");
    assert_scene_refused(ROOM "at 3 trigger 4", 4, "there is no line 4");
    assert_scene_refused(ROOM "at 9 launch banana player 0\nat 1 dump", 4, "banana");
    assert_scene_refused(ROOM "at 1 dump\nat 3 walk 5 0 999", 5, "999");
    assert_scene_refused(ROOM "at 3 launch imp player", 4, "an angle is missing");
    assert_scene_refused(ROOM "at 3 reset", 4, "no place in a timeline");
    assert_scene_refused(ROOM "at 3 pace player 1 1 1", 4, "needs `every N`");
    assert_scene_refused(ROOM "at 0 every 1 dump\nend 21000", 4, "more than 8192 commands");
    assert_scene_refused(ROOM "at 20999 walk 2 0 0", 4, "past tic 21000");
}

static void a_loaded_map_keeps_its_blockmap_until_asked(void **state) {
    (void)state;
    Scene host = compiled_scene("blockmap shift 10 20\n" ROOM), guest;
    Error error = {0};
    assert_true(scene_parse(&guest, text_bytes("scene 1\nmap e1m1 abc\nat 0 hitscan player 0"), NULL, &error));
    assert_string_equal(guest.map.text, "E1M1");
    assert_true(scene_compile(&guest, host.level, &error));
    assert_ptr_equal(guest.blockmap, host.blockmap);
    scene_free(&guest);

    assert_true(scene_parse(&guest, text_bytes("scene 1\nmap e1m1 abc\nblockmap shift 1 2"), NULL, &error));
    assert_true(scene_compile(&guest, host.level, &error));
    assert_true(guest.blockmap->x == -11 * UNIT && guest.blockmap->y == -22 * UNIT);
    scene_free(&guest);
    scene_free(&host);
    assert_scene_refused("map map01 abc", 0, "has not been opened");
    assert_scene_refused("map map01 abc\n" ROOM, 3, "not both");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(expressions_are_exact),
        cmocka_unit_test(bad_expressions_are_explained),
        cmocka_unit_test(words_and_conditions_vanish_from_the_flat_text),
        cmocka_unit_test(overrides_replace_values),
        cmocka_unit_test(the_way_it_was_saved_makes_no_difference),
        cmocka_unit_test(only_known_versions_are_read),
        cmocka_unit_test(actions_run_by_tic_then_in_order),
        cmocka_unit_test(a_walk_goes_on_around_other_actions),
        cmocka_unit_test(repeats_and_pacing),
        cmocka_unit_test(the_end_leaves_time_to_watch),
        cmocka_unit_test(drops_and_missiles_can_be_named),
        cmocka_unit_test(timeline_errors_name_the_line_of_the_scene),
        cmocka_unit_test(a_loaded_map_keeps_its_blockmap_until_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
