/* The 256 colours of a picture, and what each becomes in dimmer light. */
#ifndef VIEW_PALETTE_H
#define VIEW_PALETTE_H

#include <stdint.h>

enum { PALETTE_COLOURS = 256, SHADE_COUNT = 32 };

typedef struct {
    uint8_t red, green, blue;
} Colour;

typedef struct {
    Colour colours[PALETTE_COLOURS];              /* as in PLAYPAL */
    uint8_t shades[SHADE_COUNT][PALETTE_COLOURS]; /* as in COLORMAP: 0 is full brightness */
} Palette;

/* Our own colours, for when no WAD has any. */
void palette_set_plain_colours(Palette *palette);
void palette_derive_shades(Palette *palette);
/* Mixes that many hundredths of red into each colour. */
void palette_redden(Palette *palette, int32_t amount);
uint8_t palette_nearest(const Palette *palette, Colour colour);

#endif
