/* Flats and textures that cycle, such as water: Doom's own, or those that an ANIMATED lump lists. */
#ifndef VIEW_ANIMATIONS_H
#define VIEW_ANIMATIONS_H

#include "wad/wad.h"

typedef struct {
    LumpName name;
    int32_t first, count, tics_each; /* of its cycle */
} AnimationFrame;

typedef struct {
    LIST(AnimationFrame) frames;
    NameTable names[2]; /* of flats, then of textures */
} Animations;

/* Later WADs replace what earlier ones hold. */
void animations_read(Animations *animations, const Wad *const *wads, int count);
void animations_free(Animations *animations);
/* Changes the name to the one that shows on that tic. False if it is in no cycle. */
bool animate_name(const Animations *animations, bool is_texture, LumpName *name, int32_t tic);

#endif
