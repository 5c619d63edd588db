/* The state of a game every few seconds. Each is stored as its difference from the one before in the same level. */
#ifndef REVIEW_CHECKPOINTS_H
#define REVIEW_CHECKPOINTS_H

#include "sim/world_image.h"

enum { CHECKPOINT_TICS = 10 * TICS_PER_SECOND };

typedef struct {
    int32_t tic;   /* of the game: the next to run */
    bool is_first; /* of a level, and so whole */
    Buffer changes;
} Checkpoint;

/* Ready when zeroed. */
typedef struct {
    LIST(Checkpoint) list;
    WorldImage latest, next;
} Checkpoints;

void checkpoints_add(Checkpoints *checkpoints, const World *world, int32_t tic, bool is_first);
/* A new world, as of the last checkpoint at or before that tic, whose own tic it gives. There must be one, and `model`
 * must be a world of its level. */
World *checkpoints_restore(const Checkpoints *checkpoints, int32_t tic, const World *model, int32_t *restored_tic);
void checkpoints_free(Checkpoints *checkpoints);

#endif
