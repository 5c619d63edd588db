/* Builds on to a scene's map, between scene_parse and scene_compile. Its sectors and things keep their numbers, and so
 * do its named lines. Places are in whole units. */
#ifndef SCENE_ADDITIONS_H
#define SCENE_ADDITIONS_H

#include "scene/scene.h"

typedef enum { PAINT_OVER, PAINT_BENEATH } Paint;

/* A parsed copy of a scene, with the same settings and no timeline. Free it with scene_free. */
void scene_copy_map(Scene *copy, const Scene *scene);
/* Whether there is room for this many more shapes. */
bool scene_has_room(const Scene *scene, int32_t shapes);

/* Returns its number. It needs a shape. */
int32_t scene_add_sector(Scene *scene, Sector sector);
/* The sector is NONE for the void. What is painted beneath fills only what the scene leaves empty. */
void scene_add_shape(Scene *scene, int32_t sector, const Point *corners, int32_t count, Paint paint);
/* As the `line` statement. `tagged` may be NULL. */
void scene_add_line(Scene *scene, Point from, Point to, int32_t flags, int32_t special, const IndexList *tagged);

#endif
