/* What a bug of a demo came from, found by playing its tic again. */
#ifndef REVIEW_CIRCUMSTANCES_H
#define REVIEW_CIRCUMSTANCES_H

#include "review/clip.h"

typedef struct {
    const Bug *bug;
    const World *before; /* its tic */
    Thing thing;         /* the bug's own, as it happened */
    /* The latest of each, at that instant. */
    MovePlanned move;
    TraceStarted trace;
    PlaneTried plane;
} Circumstances;

/* The clip begins with the bug's tic, and `before` is its start. */
bool find_circumstances(Circumstances *found, const Clip *clip, const World *before, const Bug *bug);

#endif
