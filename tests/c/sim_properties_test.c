/* Laws that hold under any rules, tried on seeded random play. */
#include "analysis/incidents.h"
#include "map/build/blockmap.h"
#include "map/locate.h"
#include "script/trace.h"
#include "sim/thinkers.h"
#include "support/scenes.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

enum { SEEDS = 40, COMMANDS = 150 };

static Scene playground;
static uint64_t dice;

static int32_t roll(int32_t count) {
    dice = dice * 6364136223846793005ULL + 1442695040888963407ULL;
    return (int32_t)((dice >> 33) % (uint64_t)count);
}

static void add_random_command(Buffer *text) {
    static const int types[] = {3004, 34, 2035, 59, 2028, 3001, 9};
    int32_t thing = roll(playground.level->things.count + 8), angle = roll(360), x = 20 + roll(980), y = 20 + roll(660);
    int32_t sector = roll(playground.level->sectors.count), kind = roll(14);
    if (kind == 0)
        buffer_print(text, "spawn %d %d %d\n", types[roll(COUNT_OF(types))], x, y);
    else if (kind == 1)
        buffer_print(text, "place %d %d %d\n", thing, x, y);
    else if (kind == 2)
        buffer_print(text, "step %d %d %d\n", thing, angle % 17 - 8, x % 17 - 8);
    else if (kind == 3)
        buffer_print(text, "launch mancubus %d %d\n", thing, angle);
    else if (kind == 4)
        buffer_print(text, "plane %d floor %s 2 %d\n", sector, x % 2 ? "up" : "down", y % 100 - 40);
    else if (kind == 5)
        buffer_print(text, "trigger %d\n", roll(15));
    else if (kind == 6)
        buffer_print(text, x % 3 ? "autoaim %d %d\n" : "use %d %d\nreload\n", thing, angle);
    else if (kind < 9)
        buffer_print(text, "walk %d %d 50\n", x % 8 ? 1 + y % 12 : 120, angle);
    else
        buffer_print(text, "hitscan %d %d.%d 0 2048 %d\n", thing, angle, x, y % 30);
}

typedef struct {
    Script script;
    Settings settings;
} Play;

static Play random_play(int seed) {
    static const Rules presets[] = {RULES_VANILLA, RULES_BOOM, RULES_MBF};
    dice = (uint64_t)seed * 7919;
    Play play = {.settings = {.rules = presets[seed % 3], .skill = 4}};
    if (seed % 2)
        play.settings.rules ^= rules_of_switch(roll(SWITCH_COUNT));
    Buffer text = {0};
    for (int i = 0; i < COMMANDS; i++)
        add_random_command(&text);
    assert_true(script_parse(&play.script, buffer_bytes(&text), playground.level, &laboratory, &(Error){0}));
    buffer_free(&text);
    return play;
}

static void wake_everything(World *world) {
    for (int32_t thinker = 0; thinker < world->thinkers.count; thinker++)
        wake(world, thinker);
}

/* Every hit, and then the whole state, from where the runner is. */
static Buffer play_out(Runner *runner, bool never_sleeps) {
    Buffer out = {0};
    for (Step step; runner_step(runner, &step);) {
        buffer_print(&out, "%d %d %d %d %d\n", step.hit.end, step.hit.line, step.hit.thing, step.hit.x, step.hit.z);
        if (never_sleeps)
            wake_everything(runner->world);
    }
    trace_dump(&out, runner->world);
    return out;
}

static void assert_same(Buffer a, Buffer b, int seed) {
    if (strcmp(a.data, b.data) != 0)
        fail_msg("seed %d gives two different runs", seed);
    buffer_free(&a);
    buffer_free(&b);
}

/* Each variation is given a fresh runner, and must play out as a plain one does. */
static void assert_no_difference(const Blockmap *blockmap, Buffer (*variation)(Runner *)) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Play play = random_play(seed);
        World *start = world_create(playground.level, playground.blockmap, play.settings);
        World *other_start = world_create(playground.level, blockmap, play.settings);
        Runner plain, varied;
        runner_open(&plain, &play.script, start);
        runner_open(&varied, &play.script, other_start);
        assert_same(play_out(&plain, false), variation(&varied), seed);
        runner_close(&plain);
        runner_close(&varied);
        world_free(start);
        world_free(other_start);
        script_free(&play.script);
    }
}

static Buffer plainly(Runner *runner) {
    return play_out(runner, false);
}

static Buffer after_rewinding(Runner *runner) {
    Buffer first = plainly(runner);
    buffer_free(&first);
    runner_restart(runner);
    return plainly(runner);
}

static void rewinding_equals_replaying(void **state) {
    (void)state;
    assert_no_difference(playground.blockmap, after_rewinding);
}

static Buffer after_a_checkpoint(Runner *runner) {
    Step step;
    while (runner->next_command < COMMANDS / 2)
        runner_step(runner, &step);
    Runner checkpoint;
    runner_copy(&checkpoint, runner);
    assert_same(plainly(runner), plainly(&checkpoint), NONE);
    runner_restart(&checkpoint);
    Buffer out = plainly(&checkpoint);
    runner_close(&checkpoint);
    return out;
}

static void a_checkpoint_goes_on_as_the_original(void **state) {
    (void)state;
    assert_no_difference(playground.blockmap, after_a_checkpoint);
}

static void count_event(void *count, const World *world, const Event *event) {
    (void)world, (void)event;
    ++*(int *)count;
}

static Buffer while_listening(Runner *runner) {
    int count = 0;
    runner->world->listener = (Listener){count_event, &count, ALL_EVENTS};
    Buffer out = plainly(runner);
    assert_true(count > COMMANDS);
    return out;
}

/* Listening also turns the short cuts off, so this checks them against the long way. */
static void listening_changes_nothing(void **state) {
    (void)state;
    assert_no_difference(playground.blockmap, while_listening);
}

static Buffer pushing(const char *scene_text, Buffer (*variation)(Runner *)) {
    Scene scene = compiled_scene(scene_text);
    World *start = world_create(scene.level, scene.blockmap, scene.settings);
    Runner runner;
    runner_open(&runner, &scene.script, start);
    Buffer out = variation(&runner);
    assert_true(thing_of(runner.world, first_player(runner.world))->x > 300 * UNIT);
    runner_close(&runner);
    world_free(start);
    scene_free(&scene);
    return out;
}

#define PASSAGE "sector hall floor 0 ceiling 128 rect 0 0 2048 40\nthing player player 200 20\n"

static void a_wedged_player_notices_the_way_open(void **state) {
    (void)state;
    const char *scenes[] = {
        PASSAGE "sector door floor 0 ceiling 0 rect 232 0 248 40\n"
                "line gate 0 0 0 40 special 103 tag door\nat 0 trigger gate\nat 0 walk 250 30 50",
        PASSAGE "thing guard zombieman 240 20\nthing gunner imp 2000 20\n"
                "at 200 every 1 times 3 launch baron gunner 180\nat 0 walk 450 30 50",
    };
    for (int i = 0; i < COUNT_OF(scenes); i++)
        assert_same(pushing(scenes[i], plainly), pushing(scenes[i], while_listening), i);
}

/* Returns a bit for each kind that was found. */
static uint32_t assert_same_incidents(const Script *script, const World *start) {
    Detector detectors[2];
    for (int hears_routine = 0; hears_routine < 2; hears_routine++) {
        Runner runner;
        runner_open(&runner, script, start);
        detector_open(&detectors[hears_routine], ALL_INCIDENTS);
        runner.world->listener = detector_listener(&detectors[hears_routine]);
        if (hears_routine)
            runner.world->listener.kinds &= ~WITHOUT_ROUTINE;
        for (Step step; runner_step(&runner, &step);)
            continue;
        runner_close(&runner);
    }
    const IncidentList *some = &detectors[0].found, *all = &detectors[1].found;
    assert_int_equal(some->count, all->count);
    uint32_t kinds = 0;
    for (int32_t i = 0; i < all->count; i++) {
        assert_memory_equal(&some->items[i], &all->items[i], sizeof *all->items);
        kinds |= INCIDENT_BIT(all->items[i].kind);
    }
    detector_close(&detectors[0]);
    detector_close(&detectors[1]);
    return kinds;
}

static void routine_events_tell_a_detector_nothing(void **state) {
    (void)state;
    uint32_t kinds = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Play play = random_play(seed);
        World *start = world_create(playground.level, playground.blockmap, play.settings);
        kinds |= assert_same_incidents(&play.script, start);
        world_free(start);
        script_free(&play.script);
    }
    Buffer text = {0};
    buffer_add_text(&text, "sector field floor 0 ceiling 256 rect 0 -4000 9000 4000\nline long 0 -1536 0 1536\n"
                           "void rect 2000 -3000 8000 -2900\nthing player player 4200 0\n");
    for (int i = 0; i < 20; i++)
        buffer_print(&text, "void rect %d 400 %d 500\n", 500 + 400 * i, 700 + 400 * i);
    for (int i = 0; i < 400; i++)
        buffer_print(&text, "at 0 place player %d %d\nat 0 hitscan player %d\n", 100 + roll(8800), roll(3000) - 2800,
                     roll(360));
    Scene field = compiled_scene(buffer_text(&text));
    World *start = world_create(field.level, field.blockmap, field.settings);
    kinds |= assert_same_incidents(&field.script, start);
    uint32_t wanted = INCIDENT_BIT(INCIDENT_SNAP) | INCIDENT_BIT(INCIDENT_BARRIER) | INCIDENT_BIT(INCIDENT_LOST_WALL);
    assert_int_equal(kinds & wanted, wanted);
    world_free(start);
    scene_free(&field);
    buffer_free(&text);
}

static Buffer without_sleep(Runner *runner) {
    return play_out(runner, true);
}

static void sleeping_things_would_do_nothing(void **state) {
    (void)state;
    assert_no_difference(playground.blockmap, without_sleep);
}

static void moving_the_origin_a_whole_block_changes_nothing(void **state) {
    (void)state;
    Blockmap moved;
    blockmap_build(&moved, playground.level, (BlockmapPlan){playground.shift_x + 128, playground.shift_y + 128, 0, 0});
    assert_int_equal(moved.x, playground.blockmap->x - 128 * UNIT);
    assert_no_difference(&moved, plainly);
    blockmap_free(&moved);
}

static void the_node_grid_gives_the_trees_answer(void **state) {
    (void)state;
    Level plain = *playground.level, indexed;
    plain.node_grid = (NodeGrid){0};
    indexed = plain;
    level_index_nodes(&indexed);
    for (int i = 0; i < 100000; i++) {
        Fixed x = (roll(1100) - 40) * UNIT + roll(3) - 1, y = (roll(850) - 40) * UNIT + roll(3) - 1;
        assert_int_equal(level_subsector_at(&indexed, x, y), level_subsector_at(&plain, x, y));
    }
    free(indexed.node_grid.children);
}

static int count_escapes_from_room(Rules rules) {
    Scene scene =
        compiled_scene("sector room floor 0 ceiling 128 polygon 0 0 0 400 300 500 500 0\nthing p player 99 99");
    World *start = world_create(scene.level, NULL, (Settings){.rules = rules, .skill = 5}), *world = world_copy(start);
    int escapes = 0;
    for (int shot = 0; shot < 3000; shot++) {
        world_rewind(world, start);
        place_thing(world, 0, 30 * UNIT + roll(250 * UNIT), 30 * UNIT + roll(330 * UNIT));
        int32_t id = launch_missile(world, TYPE_FIRST_SHOT + roll(TYPE_LAST_SHOT), 0, (Angle)roll(1 << 30) * 4, 0);
        while (thing_exists(world, id) && world->state.tic < 80)
            world_tic(world);
        escapes += thing_exists(world, id);
    }
    world_free(world);
    world_free(start);
    scene_free(&scene);
    return escapes;
}

static void zdoom_steps_never_cross_a_wall(void **state) {
    (void)state;
    assert_true(count_escapes_from_room(RULES_VANILLA) > 50);
    assert_int_equal(count_escapes_from_room(RULE_ZDOOM_STEPS), 0);
}

static int open_playground(void **state) {
    (void)state;
    static char text[8192];
    FILE *file = fopen("tests/recorded/playground.scene", "rb");
    if (!file)
        return 1;
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    Error error = {0};
    return !(scene_parse(&playground, (Bytes){(uint8_t *)text, size}, NULL, &error) &&
             scene_compile(&playground, NULL, &error));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewinding_equals_replaying),
        cmocka_unit_test(a_checkpoint_goes_on_as_the_original),
        cmocka_unit_test(listening_changes_nothing),
        cmocka_unit_test(a_wedged_player_notices_the_way_open),
        cmocka_unit_test(routine_events_tell_a_detector_nothing),
        cmocka_unit_test(sleeping_things_would_do_nothing),
        cmocka_unit_test(moving_the_origin_a_whole_block_changes_nothing),
        cmocka_unit_test(the_node_grid_gives_the_trees_answer),
        cmocka_unit_test(zdoom_steps_never_cross_a_wall),
    };
    return cmocka_run_group_tests(tests, open_playground, NULL);
}
