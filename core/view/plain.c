#include "view/plain.h"

enum {
    EDGE_SHADE = 5,
    FIGURE_SIDE = 48,
    ROUNDING_SHADES = 14,
    MAX_OVALS = 6,
    GRILLE_SPACING = 16,
    GRILLE_HEIGHT = 128
};

/* In hundredths of the figure, from its top left corner. */
typedef struct {
    uint8_t x, y, half_width, half_height;
} Oval;

// clang-format off
#define PERSON {{50, 11, 19, 11}, {50, 44, 32, 24}, {12, 46, 11, 20}, {88, 46, 11, 20}, {34, 79, 14, 21}, {66, 79, 14, 21}}
static const struct {
    Colour colour;
    Oval ovals[MAX_OVALS];
} figures[FIGURE_COUNT] = {
    [FIGURE_PLAYER] = {{110, 220, 110}, PERSON},
    [FIGURE_MONSTER] = {{230, 140, 90}, PERSON},
    [FIGURE_HEAP] = {{200, 50, 45}, {{14, 68, 14, 32}, {58, 62, 42, 38}}},
    [FIGURE_ITEM] = {{110, 140, 255}, {{50, 50, 50, 50}}},
    [FIGURE_POST] = {{255, 235, 150}, {{50, 14, 22, 14}, {50, 58, 16, 38}, {50, 92, 50, 8}}},
    [FIGURE_FIRE] = {{255, 160, 40}, {{50, 50, 50, 50}}},
    [FIGURE_SMOKE] = {{235, 235, 235}, {{50, 50, 50, 50}}},
};
// clang-format on

Image *plain_surface(const Palette *palette, uint8_t colour) {
    Image *image = image_create(FLAT_SIDE, FLAT_SIDE);
    for (int x = 0; x < FLAT_SIDE; x++)
        for (int y = 0; y < FLAT_SIDE; y++)
            image->texels[x * FLAT_SIDE + y] = x && y ? colour : palette->shades[EDGE_SHADE][colour];
    return image;
}

/* Each oval darkens towards its rim, so that it looks round. */
static void paint_oval(Image *image, const Palette *palette, uint8_t colour, Oval oval) {
    for (int x = 0; x < FIGURE_SIDE; x++) {
        for (int y = 0; y < FIGURE_SIDE; y++) {
            double across = ((x + 0.5) * 100 / FIGURE_SIDE - oval.x) / oval.half_width;
            double down = ((y + 0.5) * 100 / FIGURE_SIDE - oval.y) / oval.half_height;
            double outwards = across * across + down * down;
            if (outwards < 1)
                image->texels[x * FIGURE_SIDE + y] = palette->shades[(int)(outwards * ROUNDING_SHADES)][colour];
        }
    }
}

Image *plain_figure(const Palette *palette, Figure figure) {
    Image *image = image_create(FIGURE_SIDE, FIGURE_SIDE);
    uint8_t colour = palette_nearest(palette, figures[figure].colour);
    for (int i = MAX_OVALS; i--;)
        if (figures[figure].ovals[i].half_width)
            paint_oval(image, palette, colour, figures[figure].ovals[i]);
    return image;
}

Image *plain_grille(const Palette *palette) {
    Image *image = image_create(GRILLE_SPACING, GRILLE_HEIGHT);
    uint8_t grey = palette_nearest(palette, (Colour){120, 120, 120});
    for (int y = 0; y < GRILLE_HEIGHT; y++)
        image->texels[y] = grey;
    return image;
}
