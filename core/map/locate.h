/* Finds the sector under a point. */
#ifndef MAP_LOCATE_H
#define MAP_LOCATE_H

#include "map/level.h"

/* R_PointInSubsector. Every point has an answer, even in the void. */
int32_t level_subsector_at(const Level *level, Fixed x, Fixed y);

static inline int32_t level_sector_at(const Level *level, Fixed x, Fixed y) {
    return level->subsectors.items[level_subsector_at(level, x, y)].sector;
}

/* Fills level->node_grid, once the nodes are final. Optional: worth it on maps with many nodes. */
void level_index_nodes(Level *level);

#endif
