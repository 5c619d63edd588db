/* Our node builder, and the stored node formats. What is pinned here is part of the scene format. */
#include "map/build/node_builder.h"
#include "map/finish.h"
#include "map/locate.h"
#include "map/wad_writer.h"
#include "support/loading.h"
#include "wad/little_endian.h"

#include <math.h>

enum { NODE_SIZE = 28 };

static void build(Level *level) {
    Error error;
    level_finish(level);
    assert_true(level_build_nodes(level, &error));
}

/* A node as "(X,Y DX,DY FRONT BACK)", and a subsector as its lines, with ' for a back side. */
static void print_child(Buffer *out, const Level *level, int32_t child) {
    if (child < 0) {
        const Subsector *subsector = &level->subsectors.items[~child];
        for (int32_t i = 0; i < subsector->seg_count; i++) {
            const Seg *seg = &level->segs.items[subsector->first_seg + i];
            buffer_print(out, "%s%d%s", i ? "+" : "", seg->line, seg->side ? "'" : "");
        }
        return;
    }
    Ray ray = level->nodes.items[child].partition;
    buffer_print(out, "(%d,%d %d,%d", to_units(ray.x), to_units(ray.y), to_units(ray.dx), to_units(ray.dy));
    for (int side = SIDE_FRONT; side <= SIDE_BACK; side++) {
        buffer_add_char(out, ' ');
        print_child(out, level, level->nodes.items[child].children[side]);
    }
    buffer_add_char(out, ')');
}

static uint32_t hash_of(const Buffer *bytes) {
    uint32_t hash = 0;
    for (size_t i = 0; i < bytes->size; i++)
        hash = hash * 31 + (uint8_t)bytes->data[i];
    return hash;
}

static void the_sample_is_pinned(void **state) {
    (void)state;
    Level level;
    sample_level(&level);
    Buffer out = {0};
    print_child(&out, &level, level.nodes.count - 1);
    assert_string_equal(out.data, "(130,200 80,-110 (100,60 30,140 (210,90 -110,-30 4+5+6 3+6') 0+1+3+4') (300,100 "
                                  "40,28 2+3+7 (340,128 -40,42 1+2+8 (300,170 -30,-42 1+5'+9 10))))");
    buffer_clear(&out);
    Error error;
    assert_true(wad_write(&out, &level, &level.blockmap, &error));
    assert_int_equal(hash_of(&out), 0x596845f0);
    buffer_free(&out);
    level_free(&level);
}

static int32_t random_below(uint32_t *seed, int32_t limit) {
    *seed = *seed * 1664525U + 1013904223U;
    return (int32_t)(*seed >> 8) % limit;
}

/* A grid of ragged four-sided islands in one room. Every third is a pillar. */
static Level islands(uint32_t seed, int32_t across, int32_t half) {
    Level level = {0};
    int32_t edge = across * half + 1;
    DRAW_SHAPE(&level, 0, NONE, {-edge, -edge}, {-edge, edge}, {edge, edge}, {edge, -edge});
    for (int32_t i = 0; i < across * across; i++) {
        int32_t x = (i % across * 2 + 1 - across) * half, y = (i / across * 2 + 1 - across) * half;
        bool is_pillar = i % 3 == 2;
        Point corners[4];
        for (int corner = 0; corner < 4; corner++) {
            int32_t dx = 2 + random_below(&seed, half - 2), dy = 2 + random_below(&seed, half - 2);
            corners[is_pillar ? 3 - corner : corner] =
                (Point){corner < 2 ? x - dx : x + dx, corner % 3 ? y + dy : y - dy};
        }
        draw_shape(&level, corners, 4, is_pillar ? 0 : level.sectors.count, is_pillar ? NONE : 0);
    }
    build(&level);
    return level;
}

/* By counting the island's edges to the east. NONE inside a pillar, or too near a line for the engine's arithmetic. */
static int32_t true_sector_at(const Level *level, double x, double y) {
    int32_t sector = 0;
    for (int32_t first = 4; first < level->lines.count; first += 4) {
        bool is_inside = false;
        for (const Line *line = &level->lines.items[first]; line < &level->lines.items[first + 4]; line++) {
            double area = (x - line->ray.x) * line->ray.dy - (y - line->ray.y) * line->ray.dx;
            if (fabs(area) < 2.0 * UNIT * UNIT)
                return NONE;
            is_inside ^= (line->ray.y > y) != (line->end.y > y) && (area < 0) == (line->ray.dy > 0);
        }
        if (is_inside)
            sector = level->lines.items[first].back == NONE ? NONE : level->lines.items[first].front;
    }
    return sector;
}

static void points_fall_in_the_right_sector_among_slanted_lines(void **state) {
    (void)state;
    int32_t tried = 0;
    for (uint32_t seed = 1; seed <= 30; seed++) {
        int32_t half = (int32_t[]){24, 200, 2000}[seed % 3], across = 5;
        Level level = islands(seed, across, half);
        for (uint32_t i = 0, point_seed = seed; i < 1000; i++) {
            Fixed x = (random_below(&point_seed, across * half * 128) - across * half * 64) * (UNIT / 64);
            Fixed y = (random_below(&point_seed, across * half * 128) - across * half * 64) * (UNIT / 64);
            int32_t expected = true_sector_at(&level, x, y);
            tried += expected != NONE;
            if (expected != NONE)
                assert_int_equal(level_sector_at(&level, x, y), expected);
        }
        level_free(&level);
    }
    assert_true(tried > 20000);
}

/* A gap between segs would show as a hole in a wall. */
static void the_segs_of_each_side_add_up_to_it(void **state) {
    (void)state;
    Level level = islands(7, 12, 60);
    Point *spans = allocate((size_t)level.sides.count, sizeof *spans);
    for (const Seg *seg = level.segs.items; seg < level.segs.items + level.segs.count; seg++) {
        Point from = level.vertices.items[seg->vertices[seg->side]],
              to = level.vertices.items[seg->vertices[!seg->side]];
        Point *span = &spans[level.lines.items[seg->line].sides[seg->side]];
        *span = (Point){span->x + to.x - from.x, span->y + to.y - from.y};
    }
    for (const Line *line = level.lines.items; line < level.lines.items + level.lines.count; line++)
        for (int side = SIDE_FRONT; side <= (line->back != NONE); side++)
            assert_memory_equal(&spans[line->sides[side]], (&(Point){line->ray.dx, line->ray.dy}), sizeof(Point));
    free(spans);
    level_free(&level);
}

static void a_tree_large_enough_to_be_sampled_is_pinned(void **state) {
    (void)state;
    Level level = islands(7, 12, 60);
    Buffer out = {0};
    print_child(&out, &level, level.nodes.count - 1);
    assert_int_equal(hash_of(&out), 0x79b4f975);
    buffer_free(&out);
    level_free(&level);
}

static void a_convex_room_has_no_nodes_and_a_point_has_no_tree(void **state) {
    (void)state;
    Level level = {0};
    DRAW_SHAPE(&level, 0, NONE, {-32768, -32768}, {-32768, 32767}, {0, 32767}, {0, 32767}, {32767, 32767});
    build(&level);
    assert_int_equal(level.nodes.count, 0);
    assert_int_equal(level.segs.count, 4);
    level_free(&level);
    DRAW_SHAPE(&level, 0, NONE, {5, 5});
    level_finish(&level);
    Error error;
    assert_false(level_build_nodes(&level, &error));
    level_free(&level);
}

static void every_format_gives_the_same_tree(void **state) {
    (void)state;
    const char *const formats[] = {"XNOD", "XGLN", "XGL2", "XGL3", "xNd4"};
    Level built;
    sample_level(&built);
    for (int i = 0; i < COUNT_OF(formats) * 2 - 1; i++) {
        LooseLumps lumps = sample_lumps();
        Buffer *lump = convert_nodes(&lumps, formats[i / 2]);
        if (i % 2)
            compress_nodes(lump);
        bool is_gl = formats[i / 2][1] == 'G';
        LoadReport report;
        Level level = loaded(&lumps, (LoadOptions){.lenient = is_gl}, &report);
        assert_false(load_noted(&report, NOTE_NODES_BUILT));
        assert_int_equal(report.oracle_runs[LOAD_AS_VANILLA], !is_gl);
        assert_same_tree(&level, &built);
        level_free(&level);
    }
    level_free(&built);
}

static void assert_rebuilt(LooseLumps *lumps, const char *reason) {
    Level level = repaired(lumps, NOTE_NODES_BUILT, reason);
    assert_int_equal(level_sector_at(&level, 150 * UNIT, 120 * UNIT), 1);
    level_free(&level);
}

static void damaged_trees_are_refused_or_rebuilt(void **state) {
    (void)state;
    LooseLumps lumps = sample_lumps();
    Buffer *nodes = lumps_content(&lumps, "NODES");
    set_word(nodes, 24, (uint32_t)(nodes->size / NODE_SIZE - 1));
    assert_rebuilt(&lumps, "do not form a tree");
    lumps = sample_lumps();
    set_word(lumps_content(&lumps, "SEGS"), 6, SAMPLE_LINES);
    assert_rebuilt(&lumps, "seg 0 names a missing linedef");
    lumps = sample_lumps();
    set_word(lumps_content(&lumps, "SSECTORS"), 0, 1000);
    assert_rebuilt(&lumps, "subsector 0");
    lumps = sample_lumps();
    buffer_clear(lumps_content(&lumps, "NODES"));
    assert_rebuilt(&lumps, "no nodes");
    lumps = sample_lumps();
    convert_nodes(&lumps, "XNOD")->size--;
    assert_rebuilt(&lumps, "cut short");
    lumps = sample_lumps();
    set_word(convert_nodes(&lumps, "XNOD"), 4, SAMPLE_VERTICES - 1);
    assert_rebuilt(&lumps, "other vertices");
    lumps = sample_lumps();
    nodes = convert_nodes(&lumps, "XNOD");
    compress_nodes(nodes);
    nodes->size -= 8;
    assert_rebuilt(&lumps, "compressed nodes are damaged");
}

/* Makes the first seg of all a piece of the lift's line 4 that begins at a corner of the pillar. */
static Level with_a_reused_vertex(LoadAs as, LoadReport *report) {
    LooseLumps lumps = sample_lumps();
    set_word(lumps_content(&lumps, "SEGS"), 0, 7);
    set_word(lumps_content(&lumps, "SEGS"), 6, 4);
    return loaded(&lumps, (LoadOptions){.as = as}, report);
}

static void mbf_moves_a_vertex_that_the_nodes_reuse(void **state) {
    (void)state;
    LoadReport report;
    Level boom = with_a_reused_vertex(LOAD_AS_BOOM, &report);
    assert_true(load_noted(&report, NOTE_MBF_MOVES_LINES) && !report.oracle_runs[LOAD_AS_MBF]);
    assert_int_equal(boom.lines.items[7].ray.x, 300 * UNIT);
    Level mbf = with_a_reused_vertex(LOAD_AS_MBF, &report);
    assert_true(report.oracle_runs[LOAD_AS_MBF]);
    /* (300, 100) falls 116/205 of the way from (100, 60) to (130, 200). */
    assert_int_equal(mbf.lines.items[7].ray.x, 100 * UNIT + 30 * 116 * UNIT / 205);
    assert_int_equal(mbf.lines.items[10].end.y, 60 * UNIT + 140 * 116 * UNIT / 205);
    assert_int_equal(mbf.lines.items[7].ray.dx, 40 * UNIT);
    level_free(&boom);
    level_free(&mbf);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_is_pinned),
        cmocka_unit_test(points_fall_in_the_right_sector_among_slanted_lines),
        cmocka_unit_test(the_segs_of_each_side_add_up_to_it),
        cmocka_unit_test(a_tree_large_enough_to_be_sampled_is_pinned),
        cmocka_unit_test(a_convex_room_has_no_nodes_and_a_point_has_no_tree),
        cmocka_unit_test(every_format_gives_the_same_tree),
        cmocka_unit_test(damaged_trees_are_refused_or_rebuilt),
        cmocka_unit_test(mbf_moves_a_vertex_that_the_nodes_reuse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
