/* What is drawn in place of missing art. */
#ifndef VIEW_PLAIN_H
#define VIEW_PLAIN_H

#include "view/image.h"
#include "view/palette.h"

typedef enum { FIGURE_PLAYER, FIGURE_MONSTER, FIGURE_HEAP, FIGURE_ITEM, FIGURE_POST, FIGURE_FIRE, FIGURE_SMOKE } Figure;
enum { FIGURE_COUNT = FIGURE_SMOKE + 1 };

/* A tile, edged so that distance and motion show. It serves as a texture or a flat. */
Image *plain_surface(const Palette *palette, uint8_t colour);
/* Thin bars. */
Image *plain_grille(const Palette *palette);
/* To be stretched to the size of its thing. */
Image *plain_figure(const Palette *palette, Figure figure);

#endif
