/* Runs a scene in the laboratory, to learn which bug it shows and what leads up to it. */
#ifndef PROOF_REHEARSAL_H
#define PROOF_REHEARSAL_H

#include "proof/goal.h"
#include "scene/scene.h"

/* An incident, and the things in it as they were just afterwards. */
typedef struct {
    Incident incident;
    int32_t step, command; /* of the runner, and in the script */
    Thing subject;
    Thing other; /* the shooter of a projectile, or the neighbour that ended a scan; it may not exist */
} Moment;

typedef struct {
    const Scene *scene;
    Goal goal;
    Moment bug;
    Thing visitor; /* for flicker, the solid neighbour that comes and goes */
    int32_t visitor_id;
    IndexList blockers; /* of a blocked plane: the bug's thing first */
    World *start;
    World *before; /* just before the first incident about the bug's thing */
} Rehearsal;

/* Fails if the scene has no bug that could be seen. Close it either way. */
bool rehearse(Rehearsal *rehearsal, const Scene *scene, Error *error);
void rehearsal_close(Rehearsal *rehearsal);

#endif
