/* The loops that set pixels. Everything is painted in columns, floors included. */
#include "view/frame.h"

/* Light falls off as in Doom: each sixteenth is worth four shades, and nearness wins back this many over the depth. */
enum { BRIGHTEST = 15, SHADES_PER_LIGHT = 4, NEARNESS = 1280, MOST_NEARNESS = 23 };
/* The sky goes round four times if it is 256 wide, and 200 of its rows fill the picture. Above, it is mirrored. */
enum { SKY_COLUMNS_PER_TURN = 1024, SKY_ROWS_PER_PICTURE = 200, SKY_HORIZON = 100 };

static int32_t shade_far_away(int32_t light) {
    return (BRIGHTEST - clamp(light, 0, BRIGHTEST)) * SHADES_PER_LIGHT;
}

const uint8_t *shade_at(const Renderer *renderer, int32_t light, double depth) {
    int32_t gain = depth * MOST_NEARNESS > NEARNESS ? (int32_t)(NEARNESS / depth) : MOST_NEARNESS;
    return renderer->palette->shades[clamp(shade_far_away(light) - gain, 0, SHADE_COUNT - 1)];
}

static uint8_t *pixel_of(const Renderer *renderer, int32_t x, int32_t y) {
    return renderer->picture.pixels + y * renderer->picture.width + x;
}

static void paint_sky(const Renderer *renderer, int32_t x, Span rows) {
    const Image *sky = renderer->sky;
    const Texel *texels =
        image_column(sky, (int32_t)wrapped(renderer->columns[x].turn * SKY_COLUMNS_PER_TURN, sky->width));
    for (int32_t y = rows.top; y < rows.bottom; y++) {
        int32_t row = SKY_HORIZON * renderer->picture.height + (y - renderer->horizon) * SKY_ROWS_PER_PICTURE;
        *pixel_of(renderer, x, y) = (uint8_t)texels[abs(row) / renderer->picture.height % sky->height];
    }
}

/* With `bits` of fraction. Flats repeat, so sums and products of these may wrap. */
static uint64_t wrapping(double value, int bits) {
    return (uint64_t)(int64_t)(value * (double)(1LL << bits));
}

void paint_plane(const Renderer *renderer, int32_t x, Span rows, const Image *flat, double height, int32_t light) {
    if (rows.top >= rows.bottom)
        return;
    if (!flat) {
        paint_sky(renderer, x, rows);
        return;
    }
    const Column *column = &renderer->columns[x];
    double drop = fabs(height - renderer->camera.z);
    uint64_t east = wrapping(renderer->camera.x, 32), south = wrapping(-renderer->camera.y, 32);
    uint64_t eastward = wrapping(column->east * drop, 16), southward = wrapping(-column->north * drop, 16);
    /* Nearness grows evenly with each row from the horizon. */
    uint64_t gain_per_row = wrapping(NEARNESS / ((drop > 1 ? drop : 1) * renderer->upward), 16);
    int32_t darkest = shade_far_away(light), horizon = renderer->horizon, stride = renderer->picture.width;
    const Palette *palette = renderer->palette;
    uint8_t *pixels = pixel_of(renderer, x, 0);
    for (int32_t y = rows.top; y < rows.bottom; y++) {
        uint64_t depth = renderer->row_depths[y];
        uint32_t u = (east + eastward * depth) >> 32, v = (south + southward * depth) >> 32;
        int32_t shade = clamp(darkest - (int32_t)(gain_per_row * abs(y - horizon) >> 16), 0, SHADE_COUNT - 1);
        pixels[y * stride] = palette->shades[shade][(uint8_t)flat->texels[u % FLAT_SIDE * FLAT_SIDE + v % FLAT_SIDE]];
    }
}

void paint_wall(const Renderer *renderer, int32_t x, Span rows, const Image *texture, double texture_x, double top,
                double depth, const uint8_t *shade) {
    if (rows.top >= rows.bottom)
        return;
    const Texel *texels = image_column(texture, (int32_t)wrapped(texture_x, texture->width));
    double per_row = depth / renderer->upward;
    double first = top - renderer->camera.z + (rows.top + 0.5 - renderer->horizon) * per_row;
    uint32_t end = (uint32_t)texture->height << FRACTION_BITS;
    uint32_t at = (uint32_t)(wrapped(first, texture->height) * UNIT);
    uint32_t step = (uint32_t)(wrapped(per_row, texture->height) * UNIT);
    int32_t stride = renderer->picture.width;
    uint8_t *pixels = pixel_of(renderer, x, 0);
    for (int32_t y = rows.top; y < rows.bottom; y++) {
        pixels[y * stride] = shade[(uint8_t)texels[at >> FRACTION_BITS]];
        at += step;
        at -= at >= end ? end : 0;
    }
}

/* With no shade, it is a shadow that mottles what is behind it. */
void paint_cutout(const Renderer *renderer, int32_t x, Span rows, const Texel *texels, int32_t count, double top_row,
                  double rows_each, const uint8_t *shade) {
    int32_t top = pixel_at(top_row, rows.top, rows.bottom);
    int32_t bottom = pixel_at(top_row + count * rows_each, rows.top, rows.bottom);
    double per_row = 1 / rows_each;
    for (int32_t y = top; y < bottom; y++) {
        Texel texel = texels[clamp((int32_t)((y + 0.5 - top_row) * per_row), 0, count - 1)];
        uint8_t *pixel = pixel_of(renderer, x, y);
        if (texel != CLEAR)
            *pixel = shade ? shade[texel] : renderer->palette->shades[4 + (x * 7 + y * y) % 3 * 6][*pixel];
    }
}
