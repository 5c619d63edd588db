/* Derives what the engine derives from a map's records. To make a level by hand, fill in the records, then call
 * level_finish, level_build_nodes (node_builder.h) and blockmap_build (blockmap.h), in that order. */
#ifndef MAP_FINISH_H
#define MAP_FINISH_H

#include "map/level.h"

/* Reads these, whose indices must be valid:
 *   vertices; each line's vertices, sides and flags; each side's sector; each sector's flats.
 * Sets the rest of each line; each sector's has_sky, floor_texture, lines and bounds; and sector_lines.
 * Texture heights are left alone. Call it again after any change. */
void level_finish(Level *level);

/* The true bounds of all vertices, used or not. */
Box level_bounds(const Level *level);
/* Grows a box as the engine does: a point that lowers a minimum is not considered for the maximum. */
void box_add_as_engine(Box *box, Point point);
#define EMPTY_BOX ((Box){INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN})

static inline Box box_with_point(Box box, Point point) {
    return (Box){lesser(box.west, point.x), greater(box.east, point.x), lesser(box.south, point.y),
                 greater(box.north, point.y)};
}

/* A deep copy, for trying a change to a map. Free it with level_free. */
void level_copy(Level *copy, const Level *level);

#endif
