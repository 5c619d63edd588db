/* Listens to a run and works out how far the blockmap's origin could move without changing it.
 *
 * The grid decides only which things and lines a scan meets, and in what order. Wherever that could matter, the
 * coordinates involved are held in their blocks; every shift that keeps them all there repeats the run step for step.
 * Where that cannot be said simply, as for a trace, no slack is left. */
#ifndef ANALYSIS_GRID_SLACK_H
#define ANALYSIS_GRID_SLACK_H

#include "scene/scene.h"

typedef struct {
    Fixed origin;
    int32_t less, more; /* whole units by which the shift may change */
} AxisSlack;

typedef struct {
    AxisSlack x, y;
    const Scene *scene;
    Box bounds; /* of the map: whatever is inside is on every grid */
} GridSlack;

#define GRID_SLACK_EVENTS                                                                                              \
    (EVENT_BIT(EVENT_BOX_TESTED) | EVENT_BIT(EVENT_MOVE_TRIED) | EVENT_BIT(EVENT_TIPPED) |                             \
     EVENT_BIT(EVENT_TELEPORTED) | EVENT_BIT(EVENT_TRACE_STARTED) | EVENT_BIT(EVENT_SECTOR_SCANNED) |                  \
     EVENT_BIT(EVENT_THING_SQUEEZED))

void slack_open(GridSlack *slack, const Scene *scene, const Blockmap *blockmap);
void slack_hear(GridSlack *slack, const World *world, const Event *event);

static inline bool slack_is_spent(const GridSlack *slack) {
    return !(slack->x.less | slack->x.more | slack->y.less | slack->y.more);
}

#endif
