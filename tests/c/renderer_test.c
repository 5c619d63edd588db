/* The player stands at the origin and looks east, with eyes 41 up. At 160 units, one pixel is one unit. */
#include "scene/scene.h"
#include "support/test_art.h"
#include "view/film.h"
#include "view/png.h"

#include <setjmp.h>
#include <zlib.h>

#include <cmocka.h>

enum { WIDTH = 320, HEIGHT = 200 };

#define ROOM "sector room floor 0 ceiling 120 light 255 rect -64 -256 160 256\n"
#define FACE "line face 160 64 160 -64\n"
#define BEYOND(heights) "sector beyond " heights " light 255 rect 160 -256 480 256\n"

static Scene scene;
static Wad wad;
static uint8_t pixels[HEIGHT][WIDTH];
static bool hitboxes;

/* Returns the side of line 0 that faces the player. */
static Sidedef *build(const char *statements) {
    Buffer text = {0};
    Error error = {0};
    scene_free(&scene);
    buffer_print(&text, "scene 1\nthing player player 0 0\n%s", statements);
    if (!scene_parse(&scene, buffer_bytes(&text), NULL, &error) || !scene_compile(&scene, NULL, &error))
        fail_msg("line %d: %s", error.line, error.message);
    buffer_free(&text);
    for (int32_t i = 0; i < scene.level->sectors.count; i++) {
        Sector *sector = &scene.level->sectors.items[i];
        sector->floor_flat = lump_name("EASTWARD");
        sector->ceiling_flat = lump_name(sector->has_sky ? "F_SKY1" : "SOUTHWRD");
    }
    Sidedef *side = &scene.level->sides.items[scene.level->lines.items[0].sides[SIDE_FRONT]];
    side->upper = side->lower = lump_name("ROWS");
    scene.level->lines.items[0].flags &= LINE_TWO_SIDED;
    return side;
}

static void draw_tic(int32_t tic) {
    World *start = world_create(scene.level, scene.blockmap, scene.settings);
    Art *art = art_create(&(const Wad *){&wad}, 1);
    Renderer *renderer = renderer_create(scene.level, art);
    Snapshot snapshot = {0};
    Camera camera;
    film_moment(&snapshot, &scene.script, start, tic);
    assert_true(camera_of_thing(&camera, scene.level, &snapshot, first_player(start)));
    renderer_draw(renderer, &snapshot, &camera, hitboxes, &(Picture){WIDTH, HEIGHT, true, pixels[0]});
    snapshot_free(&snapshot);
    renderer_free(renderer);
    art_free(art);
    world_free(start);
}

static void draw_with(uint16_t flags) {
    scene.level->lines.items[0].flags |= flags;
    draw_tic(0);
}

static int seen(double x, double y, double z) {
    return pixels[(int)(HEIGHT / 2.0 - (z - 41) * 160 / x)][(int)(WIDTH / 2.0 - y * 160 / x)];
}

/* The colour of the wall just under a height. */
static int wall_under(int z) {
    return seen(160, -0.5, z - 0.5);
}

static int count_colour(int colour) {
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += pixels[i / WIDTH][i % WIDTH] == colour;
    return count;
}

static void a_wall_hangs_from_the_ceiling_or_stands_on_the_floor(void **state) {
    (void)state;
    Sidedef *side = build(ROOM FACE);
    side->middle = lump_name("ROWS");
    draw_tic(0);
    assert_int_equal(wall_under(120), 0);
    assert_int_equal(wall_under(1), 119 - ROWS_HEIGHT);
    draw_with(LINE_LOWER_UNPEGGED);
    assert_int_equal(wall_under(1), ROWS_HEIGHT - 1);
    side->y_offset = -7;
    draw_tic(0);
    assert_int_equal(wall_under(1), ROWS_HEIGHT - 8);
}

static void steps_and_lintels_follow_their_planes_unless_unpegged(void **state) {
    (void)state;
    build(ROOM BEYOND("floor 30 ceiling 70") FACE);
    draw_tic(0);
    assert_int_equal(wall_under(71), ROWS_HEIGHT - 1);
    assert_int_equal(wall_under(30), 0);
    draw_with(LINE_UPPER_UNPEGGED | LINE_LOWER_UNPEGGED);
    assert_int_equal(wall_under(71), 120 - 71);
    assert_int_equal(wall_under(30), 120 - 30);
}

static void a_moving_floor_carries_its_texture(void **state) {
    (void)state;
    build(ROOM BEYOND("floor 30 ceiling 120") FACE "at 0 plane beyond floor up 2 60\n");
    draw_tic(10);
    assert_int_equal(wall_under(50), 0);
    assert_int_equal(wall_under(30), 20);
}

static void textures_run_left_to_right_from_their_offset(void **state) {
    (void)state;
    Sidedef *side = build(ROOM FACE);
    side->middle = lump_name("COLUMNS");
    side->x_offset = 5;
    draw_tic(0);
    assert_int_equal(seen(160, 63.5, 50), 5);
    assert_int_equal(seen(160, -0.5, 50), (5 + 64) % 48);
}

static void flats_lie_on_the_grid_of_the_map(void **state) {
    (void)state;
    build(ROOM FACE);
    draw_tic(0);
    assert_int_equal(seen(70.5, 0, 0), FLAT_BASE + 6);
    assert_int_equal(seen(130, -20.5, 120), FLAT_BASE + 20);
    assert_int_equal(seen(130, 20.5, 120), FLAT_BASE + 64 - 21);
}

static void no_wall_hangs_between_two_skies(void **state) {
    (void)state;
    build("sector room floor 0 ceiling 120 sky light 0 rect -64 -256 160 256\n" BEYOND("floor 0 ceiling 70 sky") FACE);
    draw_tic(0);
    assert_int_equal(wall_under(100), SKY);
    assert_int_equal(pixels[0][0], SKY);
    build(ROOM BEYOND("floor 0 ceiling 70 sky") FACE);
    draw_tic(0);
    assert_int_equal(wall_under(100), ROWS_HEIGHT - 30);
}

static void dim_sectors_fade_with_distance(void **state) {
    (void)state;
    build("sector room floor 0 ceiling 120 light 160 rect -64 -256 640 256\n"
          "thing near imp 80 0 facing 180\nthing far imp 320 -160 facing 154\n");
    draw_tic(0);
    /* Light 160 starts 20 shades down; 80 units win back 16 of them, and 320 win back 4. */
    assert_int_equal(seen(80, 8, 20), (IMP_LEFT + 1) * (32 - 4) / 32);
    assert_int_equal(seen(320, -152, 20), (IMP_LEFT + 1) * (32 - 16) / 32);
}

static void sprites_turn_and_mirror(void **state) {
    (void)state;
    static const struct {
        const char *facing;
        int left;
    } cases[] = {{"180", IMP_LEFT + 1}, {"135", IMP_LEFT + 2},  {"90", IMP_LEFT + 3},
                 {"0", IMP_LEFT + 5},   {"270", IMP_RIGHT + 3}, {"225", IMP_RIGHT + 2}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Buffer text = {0};
        buffer_print(&text, ROOM "thing imp imp 100 0 facing %s\n", cases[i].facing);
        build(text.data);
        buffer_free(&text);
        draw_tic(0);
        assert_int_equal(seen(100, 8, 20), cases[i].left);
    }
}

static void walls_and_ledges_cut_sprites(void **state) {
    (void)state;
    build(ROOM BEYOND("floor 0 ceiling 120") "void rect 100 0 120 64\nthing imp imp 160 0 facing 180\n");
    draw_tic(0);
    assert_int_equal(count_colour(IMP_LEFT + 1), 0);
    assert_int_equal(count_colour(IMP_RIGHT + 1), 16 * 48);
    /* From 41 up, the edge of a pit at half the distance hides all that is more than 41 down. */
    build(ROOM BEYOND("floor -65 ceiling 120") "thing imp imp 320 0 facing 180\n");
    draw_tic(0);
    assert_int_equal(count_colour(IMP_LEFT + 1), 8 * 12);
}

static void a_wall_does_not_cut_the_sprite_that_stands_before_it(void **state) {
    (void)state;
    build(ROOM BEYOND("floor 0 ceiling 120") "void rect 60 8 400 64\nthing imp imp 160 0 facing 180\n");
    draw_tic(0);
    assert_int_equal(count_colour(IMP_LEFT + 1), 16 * 48);
}

static void a_fence_shows_what_is_behind_it_and_not_what_is_before(void **state) {
    (void)state;
    const char *fenced = ROOM BEYOND("floor 0 ceiling 120") FACE "thing far imp 320 0 facing 180\n"
                                                                 "thing near imp 80 24 facing 180\n";
    build(fenced)->middle = lump_name("FENCE");
    draw_tic(0);
    assert_int_equal(wall_under(81), FENCE);
    assert_int_not_equal(wall_under(80), FENCE);
    draw_with(LINE_LOWER_UNPEGGED);
    assert_int_not_equal(wall_under(41), FENCE);
    assert_int_equal(seen(160, -4, 30), FENCE);
    assert_int_equal(seen(160, 4, 30), IMP_LEFT + 1);
    assert_int_equal(seen(160, 28, 30), IMP_RIGHT + 1);
}

static void a_puff_shows_from_its_tic_rises_and_fades(void **state) {
    (void)state;
    build(ROOM FACE "at 3 hitscan player 0\nend 40\n");
    draw_tic(2);
    assert_int_equal(count_colour(PUFF), 0);
    draw_tic(3);
    assert_int_equal(seen(156, 0, 33), PUFF);
    draw_tic(7);
    assert_int_equal(seen(156, 0, 43), PUFF + 1);
    draw_tic(2);
    uint8_t *before = duplicate(pixels, HEIGHT, WIDTH);
    draw_tic(19);
    assert_memory_equal(before, pixels, sizeof pixels);
    free(before);
}

static void hitboxes_outline_the_true_box(void **state) {
    (void)state;
    build(ROOM BEYOND("floor 0 ceiling 120") "thing imp imp 180 0 facing 180\n");
    draw_tic(0);
    uint8_t *plain = duplicate(pixels, HEIGHT, WIDTH);
    hitboxes = true;
    draw_tic(0);
    hitboxes = false;
    int left = WIDTH, right = 0, top = HEIGHT, bottom = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        if (plain[i] != pixels[i / WIDTH][i % WIDTH]) {
            left = lesser(left, i % WIDTH), right = greater(right, i % WIDTH);
            top = lesser(top, i / WIDTH), bottom = greater(bottom, i / WIDTH);
        }
    }
    free(plain);
    assert_in_range(right - left, 39, 41);
    assert_in_range(bottom - top, 55, 57);
}

static void a_png_holds_the_pixels_and_the_palette(void **state) {
    (void)state;
    enum { PALETTE_AT = 8 + 25 + 8, DATA_AT = PALETTE_AT + 768 + 4 + 8 };
    Palette palette = {.colours[255] = {1, 2, 3}};
    Buffer png = {0};
    assert_true(png_write(&png, &(Picture){2, 2, false, (uint8_t[]){9, 8, 7, 255}}, &palette));
    assert_memory_equal(png.data, "\x89PNG\r\n\x1a\n\0\0\0\15IHDR\0\0\0\2\0\0\0\2\10\3", 26);
    assert_memory_equal(png.data + PALETTE_AT + 765, "\1\2\3", 3);
    assert_memory_equal(png.data + png.size - 8, "IEND\xae\x42\x60\x82", 8);
    uint8_t rows[6];
    assert_int_equal(uncompress(rows, &(uLongf){sizeof rows}, (uint8_t *)png.data + DATA_AT, png.size - DATA_AT), Z_OK);
    assert_memory_equal(rows, ((uint8_t[]){0, 9, 8, 0, 7, 255}), sizeof rows);
    buffer_free(&png);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_hangs_from_the_ceiling_or_stands_on_the_floor),
        cmocka_unit_test(steps_and_lintels_follow_their_planes_unless_unpegged),
        cmocka_unit_test(a_moving_floor_carries_its_texture),
        cmocka_unit_test(textures_run_left_to_right_from_their_offset),
        cmocka_unit_test(flats_lie_on_the_grid_of_the_map),
        cmocka_unit_test(no_wall_hangs_between_two_skies),
        cmocka_unit_test(dim_sectors_fade_with_distance),
        cmocka_unit_test(sprites_turn_and_mirror),
        cmocka_unit_test(walls_and_ledges_cut_sprites),
        cmocka_unit_test(a_wall_does_not_cut_the_sprite_that_stands_before_it),
        cmocka_unit_test(a_fence_shows_what_is_behind_it_and_not_what_is_before),
        cmocka_unit_test(a_puff_shows_from_its_tic_rises_and_fades),
        cmocka_unit_test(hitboxes_outline_the_true_box),
        cmocka_unit_test(a_png_holds_the_pixels_and_the_palette),
    };
    wad = test_art();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    scene_free(&scene);
    wad_free(&wad);
    return failures;
}
