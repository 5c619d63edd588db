/* Parses any text as a script, and runs what parses on a small map under rules picked by its length. */
#include "scene/scene.h"
#include "support/exercise.h"

static const char map_text[] = "scene 1\n"
                               "sector yard floor 0 ceiling 256 sky rect 0 0 5000 512\n"
                               "sector lift floor 64 ceiling 200 rect 128 128 256 256\n"
                               "sector door floor 0 ceiling 0 rect 400 0 416 128\n"
                               "sector low floor 24 ceiling 72 polygon 300 300 420 330 350 450\n"
                               "line south 5000 0 416 0\n"
                               "line switch 0 0 0 64 special 62 tag lift\n"
                               "line gate 400 128 400 0 special 1\n"
                               "line crush 60 300 60 400 special 73 tag low\n"
                               "line away 90 300 90 400 special 97 tag low\n"
                               "line stairs 0 64 0 128 special 7 tag lift\n"
                               "thing player player 64 64\n"
                               "thing gunner mancubus 600 300\n"
                               "thing stuck zombieman 350 350\n"
                               "thing exit teleport-exit 360 380\n"
                               "thing candle candle 120 200\n"
                               "thing barrel barrel 250 200\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Rules presets[] = {RULES_VANILLA, RULES_BOOM, RULES_MBF, (1 << SWITCH_COUNT) - 1, RULE_DOOM64_STEPS};
    static Scene map;
    Error error = {0};
    if (!map.level && !(scene_parse(&map, text_bytes(map_text), NULL, &error) && scene_compile(&map, NULL, &error)))
        abort();

    Script script = {0};
    if (script_parse(&script, (Bytes){data, size}, map.level, &laboratory, &error)) {
        Settings settings = {.rules = presets[size % COUNT_OF(presets)], .skill = 4, .fast = size % 2};
        World *start = world_create(map.level, map.blockmap, settings);
        Buffer trace = {0};
        exercise_script(&trace, &script, start);
        buffer_free(&trace);
        world_free(start);
    }
    script_free(&script);
    return 0;
}
