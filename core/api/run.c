/* Opens and closes runs. */
#include "api/run.h"

#include <string.h>

const char *buglab_version(void) {
    return BUGLAB_VERSION;
}

static bool apply_options(Scene *scene, const BuglabOptions *options, Error *error) {
    error->line = 0;
    if (options->rules && !rules_parse(word_from(options->rules), &scene->settings.rules, error))
        return false;
    if (!options->has_shift)
        return true;
    scene->shift_x = options->shift_x;
    scene->shift_y = options->shift_y;
    return ((uint32_t)scene->shift_x < BLOCK_UNITS && (uint32_t)scene->shift_y < BLOCK_UNITS) ||
           fail(error, "the blockmap's shift must be from 0 to %d", BLOCK_UNITS - 1);
}

static void ask_for_map(const Scene *scene, const BuglabWad *wad, BuglabError *error) {
    Error reason = {0};
    fail(&reason, "this scene takes place in %s of %s", scene->map.text,
         wad ? "another file" : "a WAD that is not open");
    api_refuse(error, &reason);
    if (error) {
        memcpy(error->map_name, scene->map.text, sizeof scene->map.text);
        memcpy(error->map_hash, scene->map_hash.text, (size_t)lesser(scene->map_hash.size, sizeof error->map_hash - 1));
    }
}

static void spend_on_event(void *meter, const World *world, const Event *event) {
    (void)world;
    (void)event;
    meter_spend(meter);
}

static bool compile_with_meter(BuglabRun *run, Error *error) {
    WorkMeter meter = meter_for(run);
    run->scene.rehearsal_listener = (Listener){spend_on_event, &meter, ALL_EVENTS};
    bool is_good = scene_compile(&run->scene, run->map ? &run->map->level : NULL, error);
    run->scene.rehearsal_listener = (Listener){0};
    return is_good;
}

static bool compile(BuglabRun *run, Bytes text, BuglabError *error) {
    Scene *scene = &run->scene;
    const BuglabOptions *options = &run->options;
    Error reason = {0};
    BuglabWad *wad = options->wad;
    bool is_good = scene_parse(scene, text, options->values, &reason) && apply_options(scene, options, &reason);
    if (is_good && scene->map.text[0]) {
        if (!wad || !word_is(scene->map_hash, wad->hash)) {
            ask_for_map(scene, wad, error);
            return false;
        }
        run->map = wad->load(wad, scene->map.text, scene->settings.rules, &reason);
        is_good = run->map != NULL;
        scene->settings.defs = is_good ? run->map->defs : NULL;
    }
    return (is_good && compile_with_meter(run, &reason)) || api_refuse(error, &reason);
}

BuglabRun *buglab_run(const char *scene, size_t size, const BuglabOptions *options, BuglabError *error) {
    BuglabRun *run = allocate(1, sizeof *run);
    if (options)
        run->options = *options;
    if (!compile(run, (Bytes){(const uint8_t *)scene, size}, error)) {
        buglab_run_close(run);
        return NULL;
    }
    run->options.values = run->options.rules = NULL;
    int32_t last_tic = run->options.max_tics > 0 ? run->options.max_tics : INT32_MAX;
    recording_make(&run->recording, &run->scene, last_tic, meter_for(run));
    return run;
}

void buglab_run_close(BuglabRun *run) {
    if (!run)
        return;
    recording_free(&run->recording);
    scene_free(&run->scene);
    if (is_clip(run))
        run->close_clip(run);
    free(run);
}

int32_t buglab_end_tic(const BuglabRun *run) {
    return run->recording.end_tic;
}
