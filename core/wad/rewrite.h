/* Writes a file again with other contents for some of its maps' lumps. Everything else stays byte for byte. */
#ifndef WAD_REWRITE_H
#define WAD_REWRITE_H

#include "wad/wad.h"

/* The lumps of glBSP's nodes that a split line needs, numbered on from a map's own. */
enum { LUMP_GL_VERT = MAP_LUMP_COUNT, LUMP_GL_SEGS, LUMP_GL_SSECT, STORED_LUMP_COUNT };

/* A MapLump or one of those. NULL if the map lacks it. */
const Lump *stored_lump(const Wad *wad, const WadMap *map, int32_t lump);

typedef struct {
    int32_t map; /* its index in the Wad */
    int32_t lump;
    Bytes bytes;
} LumpChange;

/* `wad` is the file as archive_open read it, and the changes are in order of map. A lump is overwritten where it lies
 * if it keeps its size and shares no byte with another; otherwise it goes to the end of its WAD. The result is read
 * back and compared before this succeeds. Free the buffer, which must be empty, either way. */
bool file_rewrite(Buffer *out, Bytes file, const Wad *wad, const LumpChange *changes, int32_t count, Error *error);

#endif
