/* Compiles any text as a scene and runs what compiles. Its flat text must be the same scene. */
#include "level/wad_writer.h"
#include "scene/playable.h"
#include "script/trace.h"

#include <string.h>

enum { MAX_STEPS = 300 };

static bool compile(Scene *scene, Bytes text) {
    Error error = {0};
    bool is_valid = scene_parse(scene, text, NULL, &error) && scene_compile(scene, NULL, &error);
    if (!is_valid && !error.message[0])
        abort();
    return is_valid;
}

/* The start of the trace, then the WAD. */
static void describe(Buffer *out, const Scene *scene) {
    World *start = world_create(scene->level, scene->blockmap, scene->settings);
    Runner runner;
    runner_open(&runner, &scene->script, start);
    Tracer *tracer = tracer_open(&runner, out);
    for (int step = 0; step < MAX_STEPS && tracer_step(tracer);)
        step++;
    tracer_close(tracer);
    runner_close(&runner);
    world_free(start);
    scene_list_left_out(out, scene);
    wad_write(out, scene->level, scene->blockmap, &(Error){0});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Scene scene, flat = {0};
    Buffer first = {0}, second = {0};
    if (compile(&scene, (Bytes){data, size})) {
        describe(&first, &scene);
        if (!compile(&flat, buffer_bytes(&scene.flat_text)))
            abort();
        describe(&second, &flat);
        if (first.size != second.size || memcmp(first.data, second.data, first.size) != 0)
            abort();
    }
    buffer_free(&first);
    buffer_free(&second);
    scene_free(&flat);
    scene_free(&scene);
    return 0;
}
