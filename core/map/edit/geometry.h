/* Changes that reach a map's nodes and block lists. Each returns false, with the cause, if the result is not fit to be
 * saved. It still does all that it can, so that the change can be tried in the simulation. */
#ifndef MAP_EDIT_GEOMETRY_H
#define MAP_EDIT_GEOMETRY_H

#include "map/edit/map_edit.h"

/* Cuts a line at whole units into equal pieces, whose textures line up. The line keeps the first, and the rest are
 * appended. */
bool map_edit_split(MapEdit *edit, int32_t line, int32_t pieces, Error *error);
/* Adds a vertex, and builds the blockmap again with its origin that much further west and south. */
bool map_edit_shift_origin(MapEdit *edit, int32_t x, int32_t y, int32_t west, int32_t south, Error *error);

#endif
