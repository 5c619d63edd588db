/* The DEHACKED lumps of a WAD, and patches that come with it. */
#ifndef WAD_PATCHES_H
#define WAD_PATCHES_H

#include "defs/dehacked.h"
#include "defs/patched_laboratory.h"
#include "wad/wad.h"

/* Applies, in order, those among the lumps from `first` to before `end`. */
bool apply_patch_lumps(EditedDefs *edited, const Wad *wad, int32_t first, int32_t end, DehackedReport *report,
                       Error *error);
/* The file is a patch, or a WAD or archive that holds some. */
bool apply_patch_file(EditedDefs *edited, Bytes file, DehackedReport *report, Error *error);
/* Applies the WAD's own patches, and then those files. It stops at the first fault. */
bool apply_patches(EditedDefs *edited, const Wad *wad, const Bytes *files, int32_t count, DehackedReport *report,
                   Error *error);
/* The laboratory under all of them, with MBF's things. Even on failure it is whole, with the patches before the fault,
 * and must be freed. */
bool laboratory_of_wad(PatchedLaboratory *made, const Wad *wad, const Bytes *files, int32_t count,
                       DehackedReport *report, Error *error);

#endif
