/* The whole game, as the player's view takes and draws it. */
#include "defs/sprite_names.h"
#include "sim/damage.h"
#include "support/sample_game.h"
#include "support/test_art.h"
#include "view/game_view.h"
#include "view/renderer.h"

#include <setjmp.h>

#include <cmocka.h>

enum { WIDTH = 320, HEIGHT = 200, EXIT_ROOM = 2 };

static Playback playback;
static Buffer demo;
static Snapshot snapshot;

static World *look(void) {
    int32_t *words = game_view_words(world_of(&playback.game), 0);
    snapshot_read_game(&snapshot, words);
    assert_int_equal(words[0], 16 + 4 * snapshot.sectors.count + 11 * snapshot.things.count); /* as the page has it */
    free(words);
    return playback.game.played->world;
}

static World *start(int32_t map, const char *patch) {
    demo = sample_demo(map, 1, 0);
    const NamedFile files[] = {{"game.wad", sample_iwad()}, {"patch.deh", text_bytes(patch ? patch : "")}};
    assert_true(
        playback_open(&playback, (NamedFile){"run", buffer_bytes(&demo)}, files, patch ? 2 : 1, 0, &(Error){0}));
    return look();
}

static void run_for(int32_t tics, uint8_t buttons) {
    while (tics--)
        assert_true(game_run_tic(&playback.game, (TicInput[MAX_PLAYERS]){{.buttons = buttons}}, &(Error){0}));
    look();
}

static int finish(void **state) {
    (void)state;
    playback_close(&playback);
    buffer_free(&demo);
    snapshot_free(&snapshot);
    return 0;
}

static void assert_pose(Pose pose, const char *name) {
    assert_memory_equal(pose.sprite.letters, name, SPRITE_LETTERS);
    assert_int_equal(pose.frame, name[SPRITE_LETTERS]);
}

static Pose pose_of_type(int32_t type) {
    for (int32_t i = 0; i < snapshot.things.count; i++)
        if (snapshot.things.items[i].type == type)
            return snapshot.things.items[i].pose;
    return (Pose){0};
}

static void things_show_their_states(void **state) {
    (void)state;
    start(1, NULL);
    assert_pose(pose_of_type(DOOM_MANCUBUS), "FATTA");
    assert_true(pose_of_type(DOOM_SPECTRE).is_shadow && !pose_of_type(DOOM_DEMON).is_shadow);
    assert_true(pose_of_type(DOOM_LOST_SOUL).is_bright && !pose_of_type(DOOM_IMP).is_bright);
    assert_int_equal(pose_of_type(DOOM_TELEPORT_EXIT).frame, 0);
}

static void patches_change_frames_and_names(void **state) {
    (void)state;
    start(1,
          "Frame 442\nSprite subnumber = 32770\n\nFrame 362\nSprite number = 300\n\nFrame 475\nSprite number = 152\n\n"
          "Text 4 4\nTROOabcd\n\n[SPRITES]\nHEAD = CACO\n300 = NEW1\n");
    assert_pose(pose_of_type(DOOM_IMP), "ABCDC");
    assert_true(pose_of_type(DOOM_IMP).is_bright);
    assert_pose(pose_of_type(DOOM_MANCUBUS), "NEW1A");
    assert_pose(pose_of_type(DOOM_DEMON), "SP07A");
    assert_pose(pose_of_type(DOOM_CACODEMON), "CACOA");
}

static void the_viewer_has_a_weapon_and_spends_ammunition(void **state) {
    (void)state;
    start(EXIT_ROOM, NULL);
    assert_int_equal(snapshot.viewer.eye_z, snapshot.sectors.items[0].floor + EYE_HEIGHT);
    run_for(20, 0);
    assert_pose(snapshot.viewer.weapon[LAYER_WEAPON], "PISGA");
    assert_int_equal(snapshot.viewer.ammo, 50);
    run_for(6, BUTTON_ATTACK);
    assert_pose(snapshot.viewer.weapon[LAYER_WEAPON], "PISGB");
    assert_pose(snapshot.viewer.weapon[LAYER_FLASH], "PISFA");
    assert_int_equal(snapshot.viewer.ammo, 49);
}

static void pain_never_flashes_three_times_in_a_second(void **state) {
    (void)state;
    World *world = start(EXIT_ROOM, NULL);
    int32_t flashes = 0;
    for (int32_t tic = 0; tic < 2 * TICS_PER_SECOND; tic++) {
        int32_t before = snapshot.viewer.pain;
        damage_thing(world, first_player(world), NONE, NONE, 1);
        run_for(1, 0);
        flashes += snapshot.viewer.pain > before;
    }
    assert_in_range(flashes, 1, 6);
    run_for(TICS_PER_SECOND, 0);
    assert_int_equal(snapshot.viewer.pain, 0);
    assert_int_equal(snapshot.viewer.health, 30);
}

static const char *cycled(const Wad *wad, bool is_texture, const char *first, int32_t tic) {
    static LumpName name;
    Animations animations;
    name = lump_name(first);
    animations_read(&animations, &wad, 1);
    animate_name(&animations, is_texture, &name, tic);
    animations_free(&animations);
    return name.text;
}

static void surfaces_cycle_as_doom_or_a_lump_says(void **state) {
    (void)state;
    static const char listed[] = "\1FENCE\0\0\0\0ROWS\0\0\0\0\0\2\0\0\0"
                                 "\0EASTWARD\0SOUTHWRD\0\0\0\0\0\xff"; /* backwards */
    Wad wad = test_art();
    add_test_lump(&wad, "NUKAGE1", text_bytes("1"));
    add_test_lump(&wad, "BETWEEN", text_bytes("2"));
    add_test_lump(&wad, "NUKAGE3", text_bytes("3"));
    assert_string_equal(cycled(&wad, false, "NUKAGE1", 7), "NUKAGE1");
    assert_string_equal(cycled(&wad, false, "NUKAGE1", 8), "BETWEEN");
    assert_string_equal(cycled(&wad, false, "NUKAGE3", 8), "NUKAGE1");
    add_test_lump(&wad, "ANIMATED", (Bytes){(const uint8_t *)listed, sizeof listed});
    assert_string_equal(cycled(&wad, false, "NUKAGE1", 8), "NUKAGE1");
    assert_string_equal(cycled(&wad, true, "ROWS", 4), "FENCE");
    assert_string_equal(cycled(&wad, false, "EASTWARD", 1), "EASTWARD");
    wad_free(&wad);
}

/* The test art's colours are greys, so this measures how bright some rows are. */
static int64_t brightness(Art *art, int32_t body, int32_t top, int32_t bottom) {
    static uint8_t pixels[WIDTH * HEIGHT];
    const Level *level = world_of(&playback.game)->level;
    Renderer *renderer = renderer_create(level, art);
    Camera camera;
    assert_true(camera_of_thing(&camera, level, &snapshot, snapshot.viewer.body));
    camera.body = body;
    renderer_draw(renderer, &snapshot, &camera, false, &(Picture){WIDTH, HEIGHT, true, pixels});
    renderer_free(renderer);
    int64_t sum = 0;
    for (int32_t i = top * WIDTH; i < bottom * WIDTH; i++)
        sum += pixels[i];
    return sum;
}

static void the_picture_follows_lights_the_weapon_and_health(void **state) {
    (void)state;
    start(EXIT_ROOM, "Frame 10\nSprite number = 17\n"); /* the test art has a puff, but no pistol */
    run_for(20, 0);
    Wad wad = test_art();
    Art *art = art_create(&(const Wad *){&wad}, 1);
    Viewer *viewer = &snapshot.viewer;
    int64_t top = brightness(art, NONE, 0, 100), line = brightness(art, viewer->body, 190, HEIGHT);
    viewer->health = 11;
    assert_int_not_equal(brightness(art, viewer->body, 190, HEIGHT), line);
    assert_int_not_equal(brightness(art, viewer->body, 0, 100), top);
    viewer->weapon_y = 150 * UNIT;
    assert_int_equal(brightness(art, viewer->body, 0, 100), top);
    snapshot.sectors.items[0].light = 0;
    int64_t dark = brightness(art, NONE, 0, 100);
    snapshot.sectors.items[0].light = 255;
    assert_true(brightness(art, NONE, 0, 100) > dark);
    art_free(art);
    wad_free(&wad);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(things_show_their_states, finish),
        cmocka_unit_test_teardown(patches_change_frames_and_names, finish),
        cmocka_unit_test_teardown(the_viewer_has_a_weapon_and_spends_ammunition, finish),
        cmocka_unit_test_teardown(pain_never_flashes_three_times_in_a_second, finish),
        cmocka_unit_test(surfaces_cycle_as_doom_or_a_lump_says),
        cmocka_unit_test_teardown(the_picture_follows_lights_the_weapon_and_health, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
