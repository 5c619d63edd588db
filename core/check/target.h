/* Works out which engine a map is for. */
#ifndef CHECK_TARGET_H
#define CHECK_TARGET_H

#include "check/check.h"
#include "defs/patched_laboratory.h"

/* Sets the report's target and its reason, and remarks on a COMPLVL lump that is not as engines want it. */
void choose_target(MapReport *report, const Wad *wad, const Level *level, const PatchedLaboratory *patched,
                   const CheckOptions *options);
/* The first that blocks land monsters or players in MBF21, or NONE. */
int32_t line_with_mbf21_flag(const Level *level);

#endif
