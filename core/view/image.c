#include "view/image.h"

#include "base/memory.h"
#include "math/fixed.h"
#include "wad/little_endian.h"

enum { PATCH_HEADER_SIZE = 8, POST_HEADER_SIZE = 3, END_OF_COLUMN = 0xff };

static bool spend(Budget *budget, int64_t texels) {
    if (texels > budget->texels)
        return false;
    budget->texels -= texels;
    return true;
}

Image *image_create(int32_t width, int32_t height) {
    Image *image = allocate(1, sizeof(Image) + sizeof(Texel) * width * height);
    image->width = width;
    image->height = height;
    for (int32_t i = 0; i < width * height; i++)
        image->texels[i] = CLEAR;
    return image;
}

Image *image_within(Budget *budget, int32_t width, int32_t height) {
    bool fits = width > 0 && height > 0 && width <= MAX_IMAGE_SIDE && height <= MAX_IMAGE_SIDE;
    return fits && spend(budget, width * height) ? image_create(width, height) : NULL;
}

/* A column is a list of posts: a starting row, a length, a spare byte, the colours and another spare byte. */
static bool read_column(Budget *budget, Bytes lump, size_t at, Texel *column, int32_t height) {
    for (int32_t top = -1; at < lump.size && lump.data[at] != END_OF_COLUMN;) {
        if (lump.size - at < POST_HEADER_SIZE)
            return false;
        int32_t row = lump.data[at], length = lump.data[at + 1];
        at += POST_HEADER_SIZE;
        if (lump.size - at < (size_t)length || !spend(budget, 1 + length / 8))
            return false;
        /* Patches taller than 254 count on from the last post. */
        top = lesser(row <= top ? top + row : row, MAX_IMAGE_SIDE);
        for (int32_t i = 0; i < length && top + i < height; i++)
            column[top + i] = lump.data[at + i];
        at += length + 1;
    }
    return at < lump.size;
}

Image *image_from_patch(Budget *budget, Bytes lump) {
    if (lump.size < PATCH_HEADER_SIZE)
        return NULL;
    int32_t width = read_u16(lump.data), height = read_u16(lump.data + 2);
    Image *image = lump.size >= PATCH_HEADER_SIZE + 4 * (size_t)width ? image_within(budget, width, height) : NULL;
    if (!image)
        return NULL;
    image->left = read_i16(lump.data + 4);
    image->top = read_i16(lump.data + 6);
    for (int32_t x = 0; x < width; x++) {
        uint32_t start = read_u32(lump.data + PATCH_HEADER_SIZE + 4 * x);
        if (!read_column(budget, lump, start, image->texels + x * height, height)) {
            free(image);
            return NULL;
        }
    }
    return image;
}

Image *image_from_flat(Budget *budget, Bytes lump) {
    Image *image = lump.size >= FLAT_SIDE * FLAT_SIDE ? image_within(budget, FLAT_SIDE, FLAT_SIDE) : NULL;
    for (int32_t i = 0; image && i < FLAT_SIDE * FLAT_SIDE; i++)
        image->texels[i % FLAT_SIDE * FLAT_SIDE + i / FLAT_SIDE] = lump.data[i];
    return image;
}

bool image_paint(Budget *budget, Image *image, const Image *patch, int32_t left, int32_t top) {
    int32_t west = greater(left, 0), east = lesser(left + patch->width, image->width);
    int32_t first = greater(top, 0), last = lesser(top + patch->height, image->height);
    if (!spend(budget, 1 + greater(east - west, 0) * greater(last - first, 1) / 4))
        return false;
    for (int32_t x = west; x < east; x++) {
        const Texel *from = image_column(patch, x - left);
        for (int32_t y = first; y < last; y++)
            if (from[y - top] != CLEAR)
                image->texels[x * image->height + y] = from[y - top];
    }
    return true;
}
