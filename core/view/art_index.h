/* Finds lumps by name across several WADs, as patches, flats or views of a sprite. Later lumps win. */
#ifndef VIEW_ART_INDEX_H
#define VIEW_ART_INDEX_H

#include "view/image.h"
#include "wad/wad.h"

enum { SPRITE_ROTATIONS = 8 };

typedef enum { ART_PATCH, ART_FLAT, ART_SPRITE } ArtKind;

typedef struct {
    uint64_t key;
    ArtKind kind;
    int32_t order;
    const Lump *lump;
    bool mirrored;
    bool was_decoded;
    Image *image; /* for the owner of the index to fill; freed with it */
} ArtEntry;

typedef LIST(ArtEntry) ArtIndex;

void art_index_build(ArtIndex *index, const Wad *const *wads, int count);
void art_index_free(ArtIndex *index);
/* NULL if there is none. */
ArtEntry *art_index_find(const ArtIndex *index, ArtKind kind, LumpName name);
/* A sprite has four letters, a frame is a letter, and rotation 0 faces the viewer. */
ArtEntry *art_index_find_sprite(const ArtIndex *index, const char *sprite, char frame, int rotation);

#endif
