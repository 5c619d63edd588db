/* The player's-eye view. It draws snapshots of one level and changes nothing. */
#ifndef VIEW_RENDERER_H
#define VIEW_RENDERER_H

#include "view/art.h"
#include "view/camera.h"

enum { MIN_PICTURE_SIDE = 16, MAX_PICTURE_SIDE = 4096 };

typedef struct {
    int32_t width, height;
    bool has_tall_pixels; /* meant to be stretched a fifth taller, as Doom's 320 x 200 was */
    uint8_t *pixels;      /* the caller's: row by row, in the colours of the art's palette */
} Picture;

typedef struct Renderer Renderer;

/* The level and the art must outlive it. */
Renderer *renderer_create(const Level *level, Art *art);
void renderer_free(Renderer *renderer);
/* Sets every pixel. A picture of 4:3 takes in 90 degrees, and a wider one more. */
void renderer_draw(Renderer *renderer, const Snapshot *snapshot, const Camera *camera, bool hitboxes,
                   const Picture *picture);

#endif
