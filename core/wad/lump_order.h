/* Doom takes the ten lumps after a map's marker in order, whatever they are called. This tells a map whose lumps are
 * misnamed from one whose lumps are missing or out of order, which Doom cannot play and only their names can save. */
#ifndef WAD_LUMP_ORDER_H
#define WAD_LUMP_ORDER_H

#include "wad/wad.h"

/* Of `count` lumps after a marker, how many are to be read by position: all ten, those up to SECTORS, or 0 if their
 * names are right or their contents do not suit their places. */
int32_t count_read_by_position(const Lump *lumps, int32_t count);

#endif
