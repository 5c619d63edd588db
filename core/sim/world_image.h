/* A world of the whole game as plain bytes, between two tics. They mean something only to the program that took them.
 */
#ifndef SIM_WORLD_IMAGE_H
#define SIM_WORLD_IMAGE_H

#include "sim/world.h"

enum { IMAGE_PARTS = 17 };

/* Each table is a part of its own, so that two images of one level stay alike as tables grow. Ready when zeroed. */
typedef struct {
    Buffer parts[IMAGE_PARTS];
} WorldImage;

void image_take(WorldImage *image, const World *world);
/* A new world. `model` is any world of the same level and game, and what it points to must outlive the new one. */
World *world_from_image(const WorldImage *image, const World *model);
void image_free(WorldImage *image);

#endif
