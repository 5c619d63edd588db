/* The laboratory, made from definitions that patches have changed. */
#ifndef DEFS_PATCHED_LABORATORY_H
#define DEFS_PATCHED_LABORATORY_H

#include "defs/edited.h"
#include "defs/laboratory.h"

typedef struct {
    Defs defs;
    int32_t changed; /* types that differ from the laboratory's own, or that it lacks */
} PatchedLaboratory;

/* Types that the patches gave editor numbers follow the laboratory's own. */
void laboratory_of(PatchedLaboratory *made, const Defs *game);
/* It may be zeroed. */
void patched_laboratory_free(PatchedLaboratory *made);

#endif
