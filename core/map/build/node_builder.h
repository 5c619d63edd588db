/* Our node builder. It uses integers only, and what it builds is frozen with the scene format. */
#ifndef MAP_BUILD_NODE_BUILDER_H
#define MAP_BUILD_NODE_BUILDER_H

#include "base/error.h"
#include "map/level.h"

/* Replaces the segs, subsectors and nodes of a finished level, clears its node grid, and appends a vertex, in whole
 * units, for each cut. Fails if no line has a length, or if the tree would pass the limits. */
bool level_build_nodes(Level *level, Error *error);

#endif
