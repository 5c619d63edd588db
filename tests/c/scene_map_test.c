/* The maps that scenes compile to. What is pinned here is part of the format. */
#include "map/locate.h"
#include "scene/playable.h"
#include "support/scenes.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

/* Each linedef as "X,Y>X,Y:FRONT/BACK". */
static void assert_lines(const char *text, const char *expected) {
    Scene scene = compiled_scene(text);
    Buffer out = {0};
    for (int32_t i = 0; i < scene.level->lines.count; i++) {
        const Line *line = &scene.level->lines.items[i];
        buffer_print(&out, "%s%d,%d>%d,%d:%d", i ? " " : "", to_units(line->ray.x), to_units(line->ray.y),
                     to_units(line->end.x), to_units(line->end.y), line->front);
        if (line->back != NONE)
            buffer_print(&out, "/%d", line->back);
    }
    assert_string_equal(out.data, expected);
    buffer_free(&out);
    scene_free(&scene);
}

#define WALLS "0,0>0,512:0 0,512>512,512:0 512,512>512,0:0 512,0>0,0:0"

static void walls_face_the_room_and_islands_face_outward(void **state) {
    (void)state;
    assert_lines(ROOM "sector lift floor 8 ceiling 128 polygon 100 100 200 100 100 200",
                 WALLS " 100,100>200,100:0/1 200,100>100,200:0/1 100,200>100,100:0/1");
}

static void hidden_edges_leave_no_cuts(void **state) {
    (void)state;
    assert_lines("void rect -50 100 50 200\n" ROOM "area room rect 0 100 512 300", WALLS);
}

static void named_lines_come_first_in_pieces_from_their_start(void **state) {
    (void)state;
    assert_lines(ROOM "line south 400 0 100 0 pieces 3\nline free 60 60 90 70\nvertex 0 7",
                 "400,0>300,0:0 300,0>200,0:0 200,0>100,0:0 60,60>90,70:0/0 0,0>0,7:0 0,7>0,512:0 "
                 "0,512>512,512:0 512,512>512,0:0 100,0>0,0:0 512,0>400,0:0");
}

static void a_corner_in_mid_wall_splits_it(void **state) {
    (void)state;
    assert_lines("sector a floor 0 ceiling 99 polygon 0 0 0 50 0 99 99 0\nthing p player 9 9",
                 "0,0>0,50:0 0,50>0,99:0 0,99>99,0:0 99,0>0,0:0");
}

static uint32_t next_random(uint32_t *seed, uint32_t range) {
    *seed = *seed * 1664525 + 1013904223;
    return (*seed >> 8) % range;
}

/* 1 inside, 0 outside, and -1 too near an edge to say, as crossings bend edges a little. */
static int triangle_holds(const int corners[6], int x, int y) {
    int turns = 0;
    for (int i = 0; i < 6; i += 2) {
        int dx = corners[(i + 2) % 6] - corners[i], dy = corners[(i + 3) % 6] - corners[i + 1];
        int turn = dx * (y - corners[i + 1]) - dy * (x - corners[i]);
        if (abs(turn) <= 3 * (abs(dx) + abs(dy)))
            return -1;
        turns += turn > 0;
    }
    return turns % 3 == 0;
}

static void random_triangles_are_found_where_they_were_painted(void **state) {
    (void)state;
    enum { TRIANGLES = 5, ROUNDS = 150 };
    uint32_t seed = 1;
    int compiled = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int corners[TRIANGLES][6];
        Buffer text = {0};
        buffer_add_text(&text, ROOM);
        for (int t = 0; t < TRIANGLES; t++) {
            buffer_print(&text, "\nsector s%d floor 0 ceiling 99 polygon", t);
            for (int i = 0; i < 6; i++)
                buffer_print(&text, " %d", corners[t][i] = (int)next_random(&seed, 600) - 40);
        }
        Scene scene;
        Error error = {0};
        bool is_valid = try_scene(&scene, text.data, NULL, &error);
        if (!is_valid && !strstr(error.message, "nothing is left"))
            fail_msg("%s\n%s", text.data, error.message);
        compiled += is_valid;
        for (int probe = 0; is_valid && probe < 200; probe++) {
            int x = 4 + (int)next_random(&seed, 504), y = 4 + (int)next_random(&seed, 504), top = TRIANGLES, holds = 0;
            while (top && !(holds = triangle_holds(corners[top - 1], x, y)))
                top--;
            if (holds >= 0 && level_sector_at(scene.level, from_units(x), from_units(y)) != top)
                fail_msg("%s\n(%d, %d) should be in sector %d", text.data, x, y, top);
        }
        scene_free(&scene);
        buffer_free(&text);
    }
    assert_true(compiled > ROUNDS / 2);
}

static void impossible_geometry_is_explained(void **state) {
    (void)state;
    assert_scene_refused(ROOM "void polygon 100 100 200 200 200 100 100 200", 4, "crosses itself at (150, 150)");
    assert_scene_refused(ROOM "void rect 100 100 100 200", 4, "encloses nothing");
    assert_scene_refused(ROOM "void polygon", 4, "encloses nothing");
    assert_scene_refused(ROOM "sector a floor 9 ceiling 8 rect 1 1 2 2", 4, "the ceiling (8) is below the floor (9)");
    assert_scene_refused(ROOM "sector a floor 0 ceiling 8 rect 0 0 512 512", 2, "nothing is left of sector 'room'");
    assert_scene_refused(ROOM "line a 0 100 0 50", 4, "faces the void");
    assert_scene_refused(ROOM "line a 500 9 600 9", 4, "outside every sector from (512, 9) to (600, 9)");
    assert_scene_refused(ROOM "line a 9 9 99 9\nline b 50 9 150 9", 4, "on top of another");
    assert_scene_refused(ROOM "line a 9 9 20 16 pieces 2", 4, "whole points");
    assert_scene_refused(ROOM "line a 9 9 9 9", 4, "same point");
    assert_scene_refused(ROOM "void rect 20 20 40 40", 3, "'player' at (32, 32) is outside every sector");
    assert_scene_refused(ROOM "thing a banana 1 1", 4, "no type of thing is called 'banana'");
    assert_scene_refused(ROOM "vertex -32000 0", 0, "32512 units across");
    assert_scene_refused("sector a floor 0 ceiling 8 rect 0 0 9 9", 0, "needs a player");
    assert_scene_refused("", 0, "needs a sector");
}

#define TWO_SECTORS                                                                                                    \
    ROOM "sector a floor 0 ceiling 99 rect 100 100 200 200\nsector b floor 0 ceiling 0 rect 300 100 400 200\n"

static void lines_tag_sectors_and_dress_them(void **state) {
    (void)state;
    Scene scene = compiled_scene(TWO_SECTORS "line s 0 0 0 64 special 62 tag a\nline t 9 9 9 99 tag a special 88\n"
                                             "line side 100 200 100 100\nline door 300 200 300 100 special 1");
    const Line *lines = scene.level->lines.items;
    const Sidedef *sides = scene.level->sides.items;
    assert_true(lines[0].tag && lines[0].tag == lines[1].tag && lines[0].tag == scene.level->sectors.items[1].tag);
    assert_int_equal(scene.level->sectors.items[2].tag, 0);
    assert_string_equal(sides[lines[0].sides[SIDE_FRONT]].middle.text, "SW1COMP");
    assert_string_equal(sides[lines[2].sides[SIDE_FRONT]].lower.text, "PLAT1");
    assert_string_equal(sides[lines[3].sides[SIDE_FRONT]].upper.text, "BIGDOOR2");
    scene_free(&scene);
    assert_scene_refused(TWO_SECTORS "line s 0 0 0 64 tag a b\nline t 9 9 9 99 tag a", 7, "only one tag");
    assert_scene_refused(TWO_SECTORS "line s 0 0 0 64 tag a\nline t 9 9 9 99 tag b a", 7, "only one tag");
    assert_scene_refused(TWO_SECTORS "line s 0 0 0 64 tag c", 6, "no sector is called 'c'");
}

static void assert_first_block(const char *options, const int32_t *expected) {
    Buffer text = {0};
    buffer_print(&text, ROOM "line a 9 9 9 99\nline b 20 9 20 99 pieces 2\nline c 30 9 30 99\n%s", options);
    Scene scene = compiled_scene(text.data);
    const int32_t *entry = scene.blockmap->entries + scene.blockmap->starts[0];
    do
        assert_int_equal(*entry++, *expected);
    while (*expected++ != NONE);
    scene_free(&scene);
    buffer_free(&text);
}

static void block_lists_take_any_order(void **state) {
    (void)state;
    assert_first_block("", (int32_t[]){0, 0, 1, 2, 3, 4, 7, NONE});
    assert_first_block("blockmap no-leading-zero\nblockmap descending", (int32_t[]){7, 4, 3, 2, 1, 0, NONE});
    assert_first_block("blockmap order c b", (int32_t[]){0, 3, 1, 2, 0, 4, 7, NONE});
    assert_first_block("blockmap order at 5 5 7", (int32_t[]){0, 7, 0, 1, 2, 3, 4, NONE});
    assert_first_block("blockmap order at 200 5 7\nblockmap order at -999 5 7", (int32_t[]){0, 0, 1, 2, 3, 4, 7, NONE});
}

static void the_origin_follows_vertices_and_the_shift(void **state) {
    (void)state;
    Scene scene = compiled_scene(ROOM "vertex -300 -200\nblockmap shift 5 6");
    assert_true(scene.blockmap->x == -305 * UNIT && scene.blockmap->y == -206 * UNIT);
    scene_free(&scene);
}

static void what_a_player_cannot_do_is_listed_once(void **state) {
    (void)state;
    Scene scene = compiled_scene(ROOM "let dx 8\nthing imp imp 200 200\nat 0 trigger 0\nat 0 walk 5 0 25\n"
                                      "at 1 hitscan player 0\nat 1 hitscan imp 0\nat 2 every 4 pace imp dx 0 3");
    Buffer list = {0};
    scene_list_left_out(&list, &scene);
    assert_string_equal(list.data, "at 1 hitscan imp 0\nat 2 every 4 pace imp 8 0 3\n");
    buffer_free(&list);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_face_the_room_and_islands_face_outward),
        cmocka_unit_test(hidden_edges_leave_no_cuts),
        cmocka_unit_test(named_lines_come_first_in_pieces_from_their_start),
        cmocka_unit_test(a_corner_in_mid_wall_splits_it),
        cmocka_unit_test(random_triangles_are_found_where_they_were_painted),
        cmocka_unit_test(impossible_geometry_is_explained),
        cmocka_unit_test(lines_tag_sectors_and_dress_them),
        cmocka_unit_test(block_lists_take_any_order),
        cmocka_unit_test(the_origin_follows_vertices_and_the_shift),
        cmocka_unit_test(what_a_player_cannot_do_is_listed_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
