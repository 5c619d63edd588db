/* Writes a level as a WAD that Doom itself can play. */
#ifndef MAP_WAD_WRITER_H
#define MAP_WAD_WRITER_H

#include "base/error.h"
#include "map/level.h"

/* Appends a PWAD with one map, under the level's name (MAP01 if it has none), and all ten lumps. Loading it gives the
 * same level with this blockmap. Fails, with nothing appended, if the map does not fit the original format. */
bool wad_write(Buffer *out, const Level *level, const Blockmap *blockmap, Error *error);
/* Appends the BLOCKMAP lump alone. The caller checks its size. */
void write_blockmap(Buffer *out, const Blockmap *blockmap);

#endif
