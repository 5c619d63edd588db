/* What a file's patches and UMAPINFO say about the things of one map. */
#ifndef CHECK_DEFINITIONS_H
#define CHECK_DEFINITIONS_H

#include "check/check.h"
#include "defs/map_info.h"
#include "defs/patched_laboratory.h"

/* Its types are the laboratory's. */
typedef struct {
    PatchedLaboratory patched;
    int32_t *strides;              /* by type: the whole units in a monster's step */
    LIST(BossAction) boss_actions; /* by type, for the types that the map holds; some end the level */
    bool has_mbf_things;           /* which a script has to ask for */
} Definitions;

/* Whatever cannot be read is noted in the report. */
void definitions_open(Definitions *definitions, const Wad *wad, const Level *level, const CheckOptions *options,
                      MapReport *report);
/* It may be zeroed. */
void definitions_free(Definitions *definitions);

#endif
