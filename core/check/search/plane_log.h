/* The reference engine cannot set off Boom's lines or a boss's death from a script. So a trial notes what their movers
 * do, and can be played again with `plane` commands in their place. */
#ifndef CHECK_SEARCH_PLANE_LOG_H
#define CHECK_SEARCH_PLANE_LOG_H

#include "sim/world.h"

typedef struct {
    int32_t pull, tic; /* which of the trial's triggers it follows, from 0, and by how many tics */
    int32_t sector;
    Plane plane;
    Direction direction;
    Fixed speed, target;
    bool crushes;
} PlaneStart;

typedef struct {
    int32_t mover, pull, pull_tic;
    Direction direction; /* when it was last looked at */
} WatchedMover;

/* Ready when zeroed. */
typedef struct {
    LIST(PlaneStart) starts;
    LIST(WatchedMover) watched;
} PlaneLog;

/* Follows the movers from `first` on, which that pull has just started. */
void plane_log_watch(PlaneLog *log, const World *world, int32_t first, int32_t pull);
/* Before each tic: notes the planes that are about to set off or turn round. */
void plane_log_update(PlaneLog *log, const World *world);
void plane_log_free(PlaneLog *log);
/* Whether a `plane` command is still at work there. */
bool is_plane_taken(const World *world, const PlaneStart *start);
void print_plane_start(Buffer *out, const PlaneStart *start);

#endif
