#include "exercise.h"

#include "check/check.h"
#include "map/build/blockmap.h"
#include "map/load.h"
#include "map/wad_writer.h"
#include "scene/playable.h"
#include "script/trace.h"
#include "sim/laboratory.h"
#include "view/renderer.h"
#include "wad/archive.h"
#include "wad/little_endian.h"
#include "wad/patches.h"

enum { MOST_STEPS = 300 };
enum { MOST_MAPS = 3, MOST_TRIGGERS = 12, MOST_ACTORS = 4, TICS = 40, PICTURE_SIDE = 32, CHECK_WORK = 1000000 };

void poke(Buffer *sample, Bytes input) {
    for (size_t at = 0; at + 4 <= input.size && sample->size >= 2; at += 4)
        set_word(sample, read_u16(input.data + at) % (sample->size - 1), read_u16(input.data + at + 2));
}

static void act(World *world, int32_t id) {
    Angle angle = (Angle)id * 0x5a827999U;
    shoot(world, id, angle, 0, 2048 * UNIT, 30);
    if (thing_exists(world, id))
        launch_missile(world, TYPE_MANCUBUS_SHOT, id, angle + ANGLE_90, 0);
}

static void draw_view(const World *world) {
    static Art *art; /* plain, and made once: its palette costs more than all the rest */
    if (!art)
        art = art_create(NULL, 0);
    Snapshot snapshot = {0};
    Camera camera;
    snapshot_take(&snapshot, world);
    if (camera_of_thing(&camera, world->level, &snapshot, first_player(world))) {
        uint8_t pixels[PICTURE_SIDE * PICTURE_SIDE];
        Renderer *renderer = renderer_create(world->level, art);
        renderer_draw(renderer, &snapshot, &camera, true, &(Picture){PICTURE_SIDE, PICTURE_SIDE, false, pixels});
        renderer_free(renderer);
    }
    snapshot_free(&snapshot);
}

static World *play(const Level *level, const Defs *defs, Rules rules) {
    World *world = world_create(level, NULL, (Settings){.rules = rules, .skill = 4, .defs = defs});
    for (int32_t id = 0; id < lesser(level->things.count, MOST_ACTORS); id++)
        if (thing_exists(world, id))
            act(world, id);
    for (int32_t line = 0, triggers = 0; line < level->lines.count && triggers < MOST_TRIGGERS; line++) {
        if (level->lines.items[line].special && thing_exists(world, first_player(world))) {
            trigger_line(world, line, first_player(world));
            triggers++;
        }
    }
    hold_input(world, 50, 10);
    for (int tic = 0; tic < TICS; tic++)
        world_tic(world);
    return world;
}

static void exercise_level(const Level *level, const Defs *defs) {
    world_free(play(level, defs, RULES_MBF));
    World *world = play(level, defs, RULES_VANILLA);
    draw_view(world);
    world_free(world);

    Blockmap shifted;
    BlockmapPlan plan = blockmap_plan_of(level);
    plan.shift_x += BLOCK_UNITS / 2;
    blockmap_build(&shifted, level, plan);
    Buffer written = {0};
    Error error;
    wad_write(&written, level, &shifted, &error);
    buffer_free(&written);
    blockmap_free(&shifted);
}

void exercise_checker(const Wad *wad, const WadMap *map) {
    check_free(check_map(wad, map, &(CheckOptions){.work_limit = CHECK_WORK}));
}

/* The report's claim about the oracle must be what a strict load finds. */
static void exercise_map(const Wad *wad, const WadMap *map) {
    Level level, strict;
    LoadReport report;
    Error error;
    if (!level_load(&level, wad, map, &(LoadOptions){.lenient = true}, &report, &error))
        return;
    for (LoadAs as = LOAD_AS_VANILLA; as <= LOAD_AS_MBF; as++) {
        if (!level_load(&strict, wad, map, &(LoadOptions){.as = as}, NULL, &error) && report.oracle_runs[as])
            abort();
        level_free(&strict);
    }
    PatchedLaboratory patched;
    laboratory_of_wad(&patched, wad, NULL, 0, &(DehackedReport){0}, &error);
    exercise_level(&level, &patched.defs);
    patched_laboratory_free(&patched);
    level_free(&level);
    exercise_checker(wad, map);
}

void exercise_file(Bytes file) {
    Wad wad;
    Error error;
    if (archive_open(&wad, file, &error))
        for (int32_t i = 0; i < lesser(wad.maps.count, MOST_MAPS); i++)
            exercise_map(&wad, &wad.maps.items[i]);
    wad_free(&wad);
}

void exercise_lumps(LooseLumps *lumps) {
    Buffer file = lumps_to_wad(lumps);
    exercise_file(buffer_bytes(&file));
    buffer_free(&file);
}

void exercise_script(Buffer *trace, const Script *script, const World *start) {
    Runner runner;
    runner_open(&runner, script, start);
    Tracer *tracer = tracer_open(&runner, trace);
    for (int step = 0; step < MOST_STEPS && tracer_step(tracer);)
        step++;
    draw_view(runner.world);
    tracer_close(tracer);
    runner_close(&runner);
}

static bool compile(Scene *scene, Bytes text) {
    Error error = {0};
    bool is_valid = scene_parse(scene, text, NULL, &error) && scene_compile(scene, NULL, &error);
    if (!is_valid && !error.message[0])
        abort();
    return is_valid;
}

/* The start of the trace, then the WAD. Returns where the WAD begins. */
static size_t describe(Buffer *out, const Scene *scene) {
    World *start = world_create(scene->level, scene->blockmap, scene->settings);
    exercise_script(out, &scene->script, start);
    world_free(start);
    scene_list_left_out(out, scene);
    size_t wad_at = out->size;
    wad_write(out, scene->level, scene->blockmap, &(Error){0});
    return wad_at;
}

static void check_exported(Bytes file) {
    Wad wad = {0};
    if (!wad_open(&wad, file, &(Error){0}) || wad.maps.count != 1)
        abort();
    exercise_checker(&wad, wad.maps.items);
    wad_free(&wad);
}

void exercise_scene(Bytes text) {
    Scene scene, flat = {0};
    Buffer first = {0}, second = {0};
    if (compile(&scene, text)) {
        size_t wad_at = describe(&first, &scene);
        if (!compile(&flat, buffer_bytes(&scene.flat_text)))
            abort();
        describe(&second, &flat);
        if (first.size != second.size || memcmp(first.data, second.data, first.size) != 0)
            abort();
        if (wad_at < first.size)
            check_exported((Bytes){buffer_bytes(&first).data + wad_at, first.size - wad_at});
    }
    buffer_free(&first);
    buffer_free(&second);
    scene_free(&flat);
    scene_free(&scene);
}
