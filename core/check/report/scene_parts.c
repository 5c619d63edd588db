#include "check/report/scene_parts.h"

#include "scene/scene.h"
#include "script/runner.h"

void print_named_line(Buffer *out, const Level *level, int32_t number) {
    const Line *line = &level->lines.items[number];
    buffer_print(out, "line l%d %d %d %d %d%s%s\n", number, to_units(line->ray.x), to_units(line->ray.y),
                 to_units(line->end.x), to_units(line->end.y), line->flags & LINE_IMPASSABLE ? " impassable" : "",
                 line->flags & LINE_BLOCKS_MONSTERS ? " blocks-monsters" : "");
}

/* Named lines are numbered first. */
void print_wall(Buffer *out, const Level *level, int32_t number, Box bounds) {
    int32_t east = to_units(bounds.east) + 24, north = to_units(bounds.north);
    if (number != 0)
        buffer_print(out, "sector spare floor 0 ceiling 0 rect %d %d %d %d\nline short %d %d %d %d\n", east, north - 8,
                     east + 8, north, east, north - 8, east, north);
    print_named_line(out, level, number);
}

Point print_booth(Buffer *out, Box bounds) {
    enum { HALF = 32 };
    int32_t x = to_units(bounds.east) + 4 * HALF, y = to_units(bounds.north) + HALF;
    buffer_print(out, "sector booth floor 0 ceiling 128 rect %d %d %d %d\n", x - HALF, y - HALF, x + HALF, y + HALF);
    return (Point){from_units(x), from_units(y)};
}

int32_t shift_to_match(Fixed lowest, Fixed origin) {
    return to_units(sub(lowest, origin)) & (BLOCK_UNITS - 1);
}

bool scene_shows_bug(Bytes text, ShowsBug *shows, const void *context, Error *error) {
    Scene scene = {0};
    Error refusal = {0};
    bool is_shown = false;
    if (scene_parse(&scene, text, NULL, &refusal) && scene_compile(&scene, NULL, &refusal)) {
        World *start = world_create(scene.level, scene.blockmap, scene.settings);
        Runner runner;
        Detector detector;
        runner_open(&runner, &scene.script, start);
        detector_open(&detector, ALL_INCIDENTS);
        runner.world->listener = detector_listener(&detector);
        for (Step step; !is_shown && runner_step(&runner, &step);)
            is_shown = shows(context, runner.world, &detector.found);
        detector_close(&detector);
        runner_close(&runner);
        world_free(start);
    }
    scene_free(&scene);
    if (refusal.message[0])
        return fail(error, "its sectors do not make a scene: %s", refusal.message);
    return is_shown || fail(error, "it does not happen in a scene made of the sectors round it");
}
