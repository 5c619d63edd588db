/* Scenes for tests. A text is given without its `scene 1`, so its first line is line 2. */
#ifndef SUPPORT_SCENES_H
#define SUPPORT_SCENES_H

#include "scene/scene.h"

/* Two lines: a square room, and a player in its south-west corner. */
#define ROOM "sector room floor 0 ceiling 128 rect 0 0 512 512\nthing player player 32 32\n"

bool try_scene(Scene *scene, const char *text, const char *overrides, Error *error);
/* Fails the test if the scene is refused. */
Scene compiled_scene(const char *text);
void assert_scene_refused(const char *text, int32_t line, const char *part_of_message);

#endif
