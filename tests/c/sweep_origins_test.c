/* Origins that one run settles together must each give that very run: same trace, not only the same outcome. */
#include "analysis/grid_slack.h"
#include "analysis/sweeps.h"
#include "map/build/blockmap.h"
#include "script/trace.h"
#include "support/scenes.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

static int32_t between(uint32_t *seed, int32_t low, int32_t high) {
    *seed = *seed * 1664525U + 1013904223U;
    return low + (int32_t)((*seed >> 8) % (uint32_t)(high - low + 1));
}

#define ONE_OF(seed, ...)                                                                                              \
    ((const char *[]){__VA_ARGS__})[between(seed, 0, COUNT_OF(((const char *[]){__VA_ARGS__})) - 1)]

static void write_map(Buffer *text, uint32_t *seed) {
    buffer_add_text(text, "sector room floor 0 ceiling 128 rect 0 0 448 384\nline zero 0 0 0 64\n");
    int32_t x = between(seed, 70, 140), y = between(seed, 60, 160);
    buffer_print(text, "sector mover floor 0 ceiling 128 rect %d %d %d %d\n", x, y, x + 64, y + 64);
    buffer_print(text, "sector low floor 32 ceiling %s rect 250 100 300 190\n", ONE_OF(seed, "40", "80", "128"));
    buffer_print(text, "sector high floor 64 ceiling 128 %s\n",
                 ONE_OF(seed, "rect 250 190 330 260", "rect 300 60 380 190", "polygon 240 200 330 200 330 290"));
    buffer_print(text, "line fence 235 120 235 230 %s\n", ONE_OF(seed, "impassable", "blocks-monsters", ""));
    buffer_add_text(text, "line face 250 100 250 190\n");
    buffer_print(
        text, "%s\n",
        ONE_OF(seed, "", "", "blockmap descending", "blockmap no-leading-zero", "blockmap order at 245 170 face"));
}

/* Things crowd round ledges and a fence, near a sector that moves. */
static void write_scene(Buffer *text, uint32_t *seed) {
    buffer_print(text, "rules %s\n", ONE_OF(seed, "vanilla", "vanilla", "vanilla", "boom", "mbf"));
    write_map(text, seed);
    buffer_add_text(text, "thing player player 200 300\n");
    for (int32_t i = between(seed, 1, 4); i > 0; i--) {
        const char *type = ONE_OF(seed, "candle", "imp", "barrel", "mancubus", "dead-imp", "zombieman");
        int32_t x = between(seed, 215, 290), y = between(seed, 120, 230);
        buffer_print(text, "thing t%d %s %d %d\n", i, type, x, y);
    }
    buffer_print(text, "at 1 plane mover %s\n",
                 ONE_OF(seed, "floor down 2 -20", "ceiling down 4 60 crush", "floor up 8 20"));
    const char *command =
        ONE_OF(seed, "kill t1", "walk 10 270 50", "walk 10 320 50", "launch imp player 290", "step t1 8 0",
               "hitscan player 280 0 2048 50", "spawn candle 260 180", "place t1 -20 150");
    buffer_print(text, "at 0 %s\nend 16\n", command);
}

typedef struct {
    Detector detector;
    GridSlack slack;
} Witness;

static void hear(void *context, const World *world, const Event *event) {
    Witness *witness = context;
    slack_hear(&witness->slack, world, event);
    detector_hear(&witness->detector, world, event);
}

typedef struct {
    Buffer trace;
    GridSlack slack;
    Outcome outcome;
} PlainRun;

static PlainRun run_at(const Scene *scene, int32_t x, int32_t y) {
    Blockmap blockmap = {0};
    scene_build_blockmap(scene, x, y, &blockmap);
    World *start = world_create(scene->level, &blockmap, scene->settings);
    Witness witness;
    detector_open(&witness.detector, ALL_INCIDENTS);
    slack_open(&witness.slack, scene, &blockmap);
    Runner runner;
    runner_open(&runner, &scene->script, start);
    runner.world->listener = (Listener){hear, &witness, ALL_EVENTS};
    for (Step step; runner_step(&runner, &step);) {
    }
    PlainRun run = {.slack = witness.slack};
    trace_script(&run.trace, &scene->script, start);
    for (int32_t i = 0; i < witness.detector.found.count; i++)
        run.outcome |= outcome_of(&witness.detector.found.items[i]);
    detector_close(&witness.detector);
    runner_close(&runner);
    world_free(start);
    blockmap_free(&blockmap);
    return run;
}

static bool repeats(const Scene *scene, const PlainRun *run, int32_t x, int32_t y) {
    PlainRun other = run_at(scene, clamp(x, 0, BLOCK_UNITS - 1), clamp(y, 0, BLOCK_UNITS - 1));
    bool is_same = !strcmp(run->trace.data, other.trace.data) && run->outcome == other.outcome;
    buffer_free(&other.trace);
    return is_same;
}

static void the_corners_of_the_slack_repeat_the_run(void **state) {
    (void)state;
    int32_t merged = 0, sensitive = 0;
    for (uint32_t round = 1; round <= 1200; round++) {
        uint32_t seed = round * 2654435761U;
        Buffer text = {0};
        write_scene(&text, &seed);
        Scene scene = compiled_scene(text.data);
        int32_t x = between(&seed, 0, BLOCK_UNITS - 1), y = between(&seed, 0, BLOCK_UNITS - 1);
        PlainRun run = run_at(&scene, x, y);
        AxisSlack across = run.slack.x, up = run.slack.y;
        for (int corner = 0; corner < 4 && !slack_is_spent(&run.slack); corner++)
            if (!repeats(&scene, &run, corner & 1 ? x + across.more : x - across.less,
                         corner & 2 ? y + up.more : y - up.less))
                fail_msg("corner %d of the slack at shift %d %d differs:\n%s", corner, x, y, text.data);
        merged += !slack_is_spent(&run.slack);
        sensitive += !repeats(&scene, &run, (x + 64) % BLOCK_UNITS, (y + 64) % BLOCK_UNITS);
        buffer_free(&run.trace);
        scene_free(&scene);
        buffer_free(&text);
    }
    /* Otherwise the scenes would prove nothing. */
    assert_true(merged > 600);
    assert_true(sensitive > 200);
}

static void a_sweep_equals_all_its_plain_runs(void **state) {
    (void)state;
    Scene scene = compiled_scene(ROOM "sector mover floor 0 ceiling 128 rect 100 100 150 150\n"
                                      "sector ledge floor 64 ceiling 128 rect 250 200 300 300\n"
                                      "line zero 0 0 0 64\nline fence 235 180 235 300 impassable\n"
                                      "line face 250 200 250 300\nblockmap order face\n"
                                      "thing it candle 240 215\nat 0 plane mover floor down 1 -8\nend 1\n");
    static Outcome outcomes[ORIGIN_COUNT];
    for (int32_t i = 0; i < ORIGIN_COUNT; i++)
        outcomes[i] = OUTCOME_UNKNOWN;
    assert_int_equal(sweep_origins(&scene, outcomes, 2), 2);
    assert_in_range(sweep_origins(&scene, outcomes, ORIGIN_COUNT), 1, 200);
    int32_t snaps = 0;
    for (int32_t i = 0; i < ORIGIN_COUNT; i++) {
        PlainRun run = run_at(&scene, i % BLOCK_UNITS, i / BLOCK_UNITS);
        assert_int_equal(outcomes[i], run.outcome);
        snaps += run.outcome != 0;
        buffer_free(&run.trace);
    }
    assert_in_range(snaps, 1, ORIGIN_COUNT - 1);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_corners_of_the_slack_repeat_the_run),
        cmocka_unit_test(a_sweep_equals_all_its_plain_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
