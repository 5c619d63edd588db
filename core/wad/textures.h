/* The texture definitions of TEXTURE1 and TEXTURE2. Play needs their heights, for line types 30 and 96. */
#ifndef WAD_TEXTURES_H
#define WAD_TEXTURES_H

#include "wad/wad.h"

enum { TEXTURE_PATCH_SIZE = 10 };

typedef struct {
    LumpName name;
    int16_t width, height;
    Bytes patches; /* whole records of 16-bit x, y, index in PNAMES and two unused words */
} Texture;

/* It points into the WADs, which must outlive it. */
typedef struct {
    LIST(Texture) list; /* in the engine's order */
    NameTable names;
} Textures;

/* Takes each of the two lumps from the WAD, or else from the IWAD (which may be NULL). With no TEXTURE1 the list is
 * empty. A damaged lump gives false and an empty list. */
bool textures_read(Textures *textures, const Wad *wad, const Wad *iwad, Error *error);
/* The index of the first with that name, or NONE. */
int32_t textures_find(const Textures *textures, LumpName name);
void textures_free(Textures *textures);

#endif
