/* What becomes of a scene's timeline when only its map is played. */
#ifndef SCENE_PLAYABLE_H
#define SCENE_PLAYABLE_H

#include "scene/scene.h"

/* Appends, one to a line, each `at` statement of a compiled scene that a player cannot do by walking, pressing or
 * shooting. */
void scene_list_left_out(Buffer *out, const Scene *scene);

#endif
