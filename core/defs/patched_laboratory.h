/* The laboratory, made from definitions that patches have changed. */
#ifndef DEFS_PATCHED_LABORATORY_H
#define DEFS_PATCHED_LABORATORY_H

#include "defs/edited.h"
#include "defs/laboratory.h"

typedef struct {
    Defs defs;
    int32_t changed;  /* types that differ from the laboratory's own, or that it lacks */
    int32_t *origins; /* by type: the one of the game's that it was made from, or NONE */
} PatchedLaboratory;

/* Types that the patches gave editor numbers follow the laboratory's own. */
void laboratory_of(PatchedLaboratory *made, const Defs *game);
/* Adds the dog and the two pick-ups that MBF brought, which the reference engine leaves out of a script. */
void laboratory_add_mbf_things(PatchedLaboratory *made, const Defs *game);
/* It may be zeroed. */
void patched_laboratory_free(PatchedLaboratory *made);

#endif
