#include "support/scenes.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

bool try_scene(Scene *scene, const char *text, const char *overrides, Error *error) {
    Buffer whole = {0};
    buffer_print(&whole, "scene 1\n%s", text);
    bool is_valid = scene_parse(scene, buffer_bytes(&whole), overrides, error) && scene_compile(scene, NULL, error);
    buffer_free(&whole);
    return is_valid;
}

Scene compiled_scene(const char *text) {
    Scene scene;
    Error error = {0};
    if (!try_scene(&scene, text, NULL, &error))
        fail_msg("line %d: %s", error.line, error.message);
    return scene;
}

void assert_scene_refused(const char *text, int32_t line, const char *part_of_message) {
    Scene scene;
    Error error = {0};
    bool is_valid = try_scene(&scene, text, NULL, &error);
    scene_free(&scene);
    if (is_valid || error.line != line || !strstr(error.message, part_of_message))
        fail_msg("wanted line %d: '%s', got line %d: '%s'", line, part_of_message, error.line, error.message);
}
