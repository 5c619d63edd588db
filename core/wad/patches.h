/* The DEHACKED lumps of a WAD. */
#ifndef WAD_PATCHES_H
#define WAD_PATCHES_H

#include "defs/dehacked.h"
#include "defs/patched_laboratory.h"
#include "wad/wad.h"

/* Applies, in order, those among the lumps from `first` to before `end`. */
bool apply_patch_lumps(EditedDefs *edited, const Wad *wad, int32_t first, int32_t end, DehackedReport *report,
                       Error *error);
/* The laboratory under all of them. Even on failure it is whole, with the patches before the fault, and must be freed.
 */
bool laboratory_of_wad(PatchedLaboratory *made, const Wad *wad, DehackedReport *report, Error *error);

#endif
