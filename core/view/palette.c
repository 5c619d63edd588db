#include "view/palette.h"

#include "base/memory.h"

static const Colour ramps[] = {
    {255, 255, 255}, {255, 224, 180}, {230, 170, 110}, {255, 150, 40},  {255, 60, 50},   {255, 235, 80},
    {200, 210, 140}, {110, 255, 110}, {150, 200, 170}, {80, 230, 255},  {170, 190, 230}, {80, 110, 255},
    {230, 110, 255}, {255, 170, 170}, {200, 120, 90},  {220, 210, 190},
};
enum { RAMP_STEPS = PALETTE_COLOURS / COUNT_OF(ramps) };

static Colour dimmed(Colour colour, int part, int whole) {
    return (Colour){colour.red * part / whole, colour.green * part / whole, colour.blue * part / whole};
}

void palette_set_plain_colours(Palette *palette) {
    for (int i = 0; i < PALETTE_COLOURS; i++)
        palette->colours[i] = dimmed(ramps[i / RAMP_STEPS], i % RAMP_STEPS + (i > 0), RAMP_STEPS);
}

void palette_derive_shades(Palette *palette) {
    for (int shade = 0; shade < SHADE_COUNT; shade++)
        for (int i = 0; i < PALETTE_COLOURS; i++)
            palette->shades[shade][i] =
                palette_nearest(palette, dimmed(palette->colours[i], SHADE_COUNT - shade, SHADE_COUNT));
}

void palette_redden(Palette *palette, int32_t amount) {
    for (Colour *colour = palette->colours; colour < palette->colours + PALETTE_COLOURS; colour++) {
        *colour = dimmed(*colour, 100 - amount, 100);
        colour->red += UINT8_MAX * amount / 100;
    }
}

uint8_t palette_nearest(const Palette *palette, Colour colour) {
    int best = 0, least = INT32_MAX;
    for (int i = 0; i < PALETTE_COLOURS; i++) {
        Colour other = palette->colours[i];
        int red = other.red - colour.red, green = other.green - colour.green, blue = other.blue - colour.blue;
        int distance = red * red + green * green + blue * blue;
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return (uint8_t)best;
}
