/* A demo cannot begin with weapons, so for live play they lie at the player's feet. */
#ifndef LIVE_ARMED_MAP_H
#define LIVE_ARMED_MAP_H

#include "map/level.h"
#include "wad/wad.h"

/* Appends a WAD with the first map of `wad`. Its player starts at (x, y) among weapons, ammunition and armour, and
 * faces `degrees` if that is not where the map had them. Fails if the map has no start. */
bool write_armed_map(Buffer *out, const Wad *wad, int32_t x, int32_t y, int32_t degrees, Error *error);

#endif
