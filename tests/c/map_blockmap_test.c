/* Our blockmap builder, the ports' one, and stored blockmaps. What is pinned here is part of the scene format. */
#include "map/build/blockmap.h"
#include "map/finish.h"
#include "map/wad_writer.h"
#include "support/loading.h"
#include "wad/little_endian.h"

/* Line 0 is the west wall, 1 the north, and 2 a diagonal through the block corners. */
static Blockmap triangle(BlockmapPlan plan) {
    Level level = {0};
    DRAW_SHAPE(&level, 0, NONE, {0, 0}, {0, 256}, {256, 256});
    level_finish(&level);
    blockmap_build(&level.blockmap, &level, plan);
    BlockmapPlan found = blockmap_plan_of(&level);
    assert_true(found.shift_x == plan.shift_x && found.shift_y == plan.shift_y);
    assert_int_equal(found.no_leading_zero, plan.no_leading_zero);
    Blockmap blockmap = level.blockmap;
    level.blockmap = (Blockmap){0};
    level_free(&level);
    return blockmap;
}

static void assert_triangle(BlockmapPlan plan, const char *lists) {
    Blockmap blockmap = triangle(plan);
    assert_lists(&blockmap, lists);
    blockmap_free(&blockmap);
}

static void the_plans_are_pinned(void **state) {
    (void)state;
    assert_triangle((BlockmapPlan){0}, "0 0 2|0|0|0 0|0 2|0|0 0 1|0 1|0 1 2");
    assert_triangle((BlockmapPlan){.descending = true}, "0 2 0|0|0|0 0|0 2|0|0 1 0|0 1|0 2 1");
    assert_triangle((BlockmapPlan){.no_leading_zero = true}, "0 2|||0|2||0 1|1|1 2");
    assert_triangle((BlockmapPlan){.shift_x = 1}, "0 0 2|0 2|0|0 0|0 2|0 2|0 0 1|0 1|0 1 2");
    assert_triangle((BlockmapPlan){.shift_x = -128, .shift_y = -128}, "0 2|0|0 1|0 1 2");
}

static void lines_can_be_put_first(void **state) {
    (void)state;
    Blockmap blockmap = triangle((BlockmapPlan){0});
    blockmap_put_first(&blockmap, (BlockmapPlan){0}, 8, (int32_t[]){0, 2}, 2);
    assert_lists(&blockmap, "0 0 2|0|0|0 0|0 2|0|0 0 1|0 1|0 2 1");
    blockmap_put_first(&blockmap, (BlockmapPlan){0}, NONE, (int32_t[]){1, 1, 2}, 3);
    assert_lists(&blockmap, "0 2 0|0|0|0 0|0 2|0|0 1 0|0 1|0 1 2");
    blockmap_free(&blockmap);
}

static bool lists(const Blockmap *blockmap, int32_t block, int32_t line) {
    const int32_t *entry = blockmap->entries + blockmap->starts[block] + 1;
    while (*entry != NONE && *entry != line)
        entry++;
    return *entry == line;
}

/* Steps so finely that the points include every crossing of a block's edge, and one between any two. */
static void assert_listed_where_it_lies(const Blockmap *blockmap, const Line *line, int32_t index) {
    bool met[32] = {false};
    int64_t dx = to_units(line->ray.dx), dy = to_units(line->ray.dy);
    int64_t steps = 2 * (dx ? llabs(dx) : 1) * (dy ? llabs(dy) : 1);
    for (int64_t i = 0; i <= steps; i++) {
        int64_t x = to_units(line->ray.x - blockmap->x) * steps + dx * i;
        int64_t y = to_units(line->ray.y - blockmap->y) * steps + dy * i;
        met[y / steps / BLOCK_UNITS * blockmap->columns + x / steps / BLOCK_UNITS] = true;
    }
    for (int32_t block = 0; block < blockmap->columns * blockmap->rows; block++)
        assert_int_equal(lists(blockmap, block, index), met[block]);
}

static void a_line_is_in_exactly_the_blocks_that_it_meets(void **state) {
    (void)state;
    Level level;
    sample_level(&level);
    DRAW_SHAPE(&level, 0, NONE, {0, 256}, {256, 0}, {384, 64}, {0, 192});
    level_finish(&level);
    for (int32_t shift = 0; shift < BLOCK_UNITS; shift += 14) {
        Blockmap blockmap;
        blockmap_build(&blockmap, &level, (BlockmapPlan){.shift_x = shift, .shift_y = shift * 5 % BLOCK_UNITS});
        for (int32_t i = 0; i < level.lines.count; i++)
            assert_listed_where_it_lies(&blockmap, &level.lines.items[i], i);
        blockmap_free(&blockmap);
    }
    level_free(&level);
}

static void a_vast_grid_is_built_but_not_written(void **state) {
    (void)state;
    Level level = {0};
    DRAW_SHAPE(&level, 0, NONE, {-32768, -32768}, {-32768, 32767}, {32767, 32767});
    level_finish(&level);
    blockmap_build(&level.blockmap, &level, (BlockmapPlan){.shift_x = 100});
    assert_int_equal(level.blockmap.x, INT32_MIN);
    assert_int_equal(level.blockmap.columns, 512);
    Buffer out = {0};
    Error error;
    assert_false(wad_write(&out, &level, &level.blockmap, &error));
    assert_contains(error.message, "words of blockmap");
    level_free(&level);
}

static LooseLumps with_blockmap(const int32_t *words, int count) {
    LooseLumps lumps = sample_lumps();
    buffer_clear(lumps_content(&lumps, "BLOCKMAP"));
    for (int i = 0; i < count; i++)
        write_16(lumps_content(&lumps, "BLOCKMAP"), words[i]);
    return lumps;
}
#define WITH_BLOCKMAP(...) with_blockmap((int32_t[]){__VA_ARGS__}, COUNT_OF(((int32_t[]){__VA_ARGS__})))

/* The lists are those that dsda-doom 0.25.6 builds for this map. The last three lines run through block corners. */
static void an_empty_or_oversized_lump_is_rebuilt_as_ports_do(void **state) {
    (void)state;
    for (int32_t words = 0; words <= BLOCKMAP_WORD_LIMIT; words += BLOCKMAP_WORD_LIMIT) {
        int32_t *zeros = allocate((size_t)words, sizeof *zeros);
        LooseLumps lumps = with_blockmap(zeros, words);
        free(zeros);
        write_32(lumps_content(&lumps, "VERTEXES"), 256 << 16 | 256);
        write_32(lumps_content(&lumps, "VERTEXES"), 256);
        int32_t added = (int32_t)lumps_content(&lumps, "VERTEXES")->size / VERTEX_SIZE - 2;
        const int32_t lines[][7] = {
            {0, added, 1, 0, 0, 0, NONE}, {1, added + 1, 1, 0, 0, 0, NONE}, {added, added + 1, 1, 0, 0, 0, NONE}};
        for (int i = 0; i < 3 * 7; i++)
            write_16(lumps_content(&lumps, "LINEDEFS"), lines[i / 7][i % 7]);
        LoadReport report;
        Level level = loaded(&lumps, (LoadOptions){0}, &report);
        assert_true(load_noted(&report, NOTE_BLOCKMAP_PORTS) && report.oracle_runs[LOAD_AS_VANILLA]);
        assert_lists(&level.blockmap, "0 11 6 4 3 0|0 12 6 5 3|0 13 12 10 7 3|0 3 2|0 12 4 1 0|0 12 11 5 4 1|0 13 10 9 "
                                      "8 7 1|0 2|0 12 1 0|0 1|0 13 11 1|0 2 1");
        assert_true(blockmap_plan_of(&level).descending);
        level_free(&level);
    }
}

static void stored_lists_are_kept_as_they_are(void **state) {
    (void)state;
    LooseLumps lumps = WITH_BLOCKMAP(-8, -8, 3, 1, 7, 8, 10, 5, 2, 9, NONE);
    LoadReport report;
    Level level = loaded(&lumps, (LoadOptions){0}, &report);
    assert_lists(&level.blockmap, "5 2 9|2 9|");
    assert_true(load_noted(&report, NOTE_NO_LEADING_ZERO));
    /* Boom would skip the last list's end and read on, so the oracle refuses; the level is safe to read that way. */
    assert_true(report.oracle_runs[LOAD_AS_VANILLA] && !report.oracle_runs[LOAD_AS_BOOM]);
    assert_int_equal(level.blockmap.entries[level.blockmap.starts[2] + 1], NONE);
    level_free(&level);
}

static void assert_replaced(LooseLumps lumps, const char *reason) {
    Level level = repaired(&lumps, NOTE_BLOCKMAP_BUILT, reason);
    assert_int_equal(level.blockmap.columns * level.blockmap.rows, 12);
    level_free(&level);
}

static void damaged_lists_are_refused_or_replaced(void **state) {
    (void)state;
    assert_replaced(WITH_BLOCKMAP(0, 0, 65535, 65535, 5), "too short for its grid");
    assert_replaced(WITH_BLOCKMAP(0, 0, 1, 1, 5, 0, SAMPLE_LINES, NONE), "list at word 5");
    assert_replaced(WITH_BLOCKMAP(0, 0, 1, 1, 5, 0, 1), "list at word 5");
    assert_replaced(WITH_BLOCKMAP(0, 0, 1, 1, 3, NONE), "list at word 3");
    assert_replaced(WITH_BLOCKMAP(0, 0, 1, 1, 999, NONE), "list at word 999");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plans_are_pinned),
        cmocka_unit_test(lines_can_be_put_first),
        cmocka_unit_test(a_line_is_in_exactly_the_blocks_that_it_meets),
        cmocka_unit_test(a_vast_grid_is_built_but_not_written),
        cmocka_unit_test(an_empty_or_oversized_lump_is_rebuilt_as_ports_do),
        cmocka_unit_test(stored_lists_are_kept_as_they_are),
        cmocka_unit_test(damaged_lists_are_refused_or_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
