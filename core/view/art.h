/* The pictures of a stack of WADs, decoded when first asked for. Nothing here fails: what is missing, damaged or over
 * the budget comes back plain. Images last as long as the Art. */
#ifndef VIEW_ART_H
#define VIEW_ART_H

#include "view/animations.h"
#include "view/art_index.h"
#include "view/plain.h"

enum { MAX_ART_TEXELS = 96 << 20 };

/* A lump that lists the average colours of art that was left out, so that plain surfaces can take them. */
#define TINTS_LUMP "LABTINTS"
typedef struct {
    char name[LUMP_NAME_SIZE];
    Colour colour;
} Tint;

typedef struct Art Art;

/* Later WADs replace what earlier ones hold. They must outlive the Art; there may be none. */
Art *art_create(const Wad *const *wads, int count);
void art_free(Art *art);

const Palette *art_palette(const Art *art);
const Animations *art_animations(const Art *art);
const Image *art_texture(Art *art, LumpName name);
/* NULL in place of a plain surface, which would not do for a see-through texture: draw the grille. */
const Image *art_find_texture(Art *art, LumpName name);
const Image *art_grille(Art *art);
/* Always FLAT_SIDE square. */
const Image *art_flat(Art *art, LumpName name);
/* A missing rotation is replaced by the front view. NULL if that is missing too: draw a figure. */
const Image *art_sprite(Art *art, const char *sprite, char frame, int rotation, bool *mirrored);
const Image *art_figure(Art *art, Figure figure);
/* Its entries tell which lumps have been used so far. */
const ArtIndex *art_contents(const Art *art);

#endif
