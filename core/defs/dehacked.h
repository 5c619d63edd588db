/* Reads the part of a DEHACKED patch that matters here: the sizes, flags and editor numbers of things. */
#ifndef DEFS_DEHACKED_H
#define DEFS_DEHACKED_H

#include "map/level.h"
#include "wad/wad.h"

/* Zero it first: patches add to it. */
typedef struct {
    int32_t changed;     /* values that the patches changed */
    int32_t left_out;    /* thing types that were given an editor number but cannot be simulated */
    int32_t unread_line; /* the first line that may be about a thing and made no sense, or 0 */
    int32_t unread_count;
    int32_t foreign_count; /* patches that have text, but none that belongs in a patch */
} DehackedReport;

/* Changes a table of THING_TYPE_COUNT types, such as a level's. As engines do, it passes over what it cannot read.
 * Fails, with nothing changed, on a patch that is too large or is not text. */
bool dehacked_apply(ThingType *types, Bytes patch, DehackedReport *report, Error *error);
/* Applies each DEHACKED lump of a WAD, in order. */
bool dehacked_apply_lumps(ThingType *types, const Wad *wad, DehackedReport *report, Error *error);
/* The same for a level's own table, and better: a new thing type that the map uses takes the place in the table of a
 * decoration that it does not use. Only types that the map uses count as left out. */
bool dehacked_apply_to_level(Level *level, const Wad *wad, DehackedReport *report, Error *error);

#endif
