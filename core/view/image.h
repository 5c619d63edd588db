/* Textures, flats and sprites, decoded to one form. */
#ifndef VIEW_IMAGE_H
#define VIEW_IMAGE_H

#include "base/buffer.h"

enum { MAX_IMAGE_SIDE = 4096, FLAT_SIDE = 64 };

/* A palette index, or CLEAR. On a solid wall, CLEAR shows as colour 0. */
typedef uint16_t Texel;
enum { CLEAR = 0x100 };

/* Release with free(). */
typedef struct {
    int32_t width, height; /* 1 to MAX_IMAGE_SIDE */
    int32_t left, top;     /* a sprite's origin, from its top left corner */
    Texel texels[];        /* column by column */
} Image;

/* A small file can describe a vast amount of art, so all decoding is paid for from a budget of texels. */
typedef struct {
    int64_t texels;
} Budget;

static inline const Texel *image_column(const Image *image, int32_t x) {
    return image->texels + x * image->height;
}

/* All clear. */
Image *image_create(int32_t width, int32_t height);

/* These give NULL for what is damaged, too large or over the budget. */
Image *image_within(Budget *budget, int32_t width, int32_t height);
Image *image_from_patch(Budget *budget, Bytes lump);
Image *image_from_flat(Budget *budget, Bytes lump);
/* Paints a patch over an image. False if that is over the budget. */
bool image_paint(Budget *budget, Image *image, const Image *patch, int32_t left, int32_t top);

#endif
