/* Applies a DEHACKED or BEX patch, block by block, as the engine reads it. */
#ifndef DEFS_DEHACKED_H
#define DEFS_DEHACKED_H

#include "base/error.h"
#include "defs/edited.h"

enum { MAX_PATCH_MEGABYTES = 16 };

/* Zero it first: patches add to it. */
typedef struct {
    int32_t unread_line; /* the first line that may bear on play and that the engine does not understand, or 0 */
    int32_t unread_count;
    int32_t foreign_count; /* patches that have text, but none that belongs in a patch */
    const char *cause;     /* of some unread lines, if it is a usual one */
} DehackedReport;

/* To follow a sentence about the unread lines. */
static inline const char *cause_of_unread(const DehackedReport *report) {
    return report->cause ? report->cause : "";
}

/* As engines do, it passes over what it cannot read. Fails, with nothing changed, on a patch that is too large or is
 * not text. A lump, unlike a file, ends at a zero byte. */
bool dehacked_apply(EditedDefs *edited, Bytes patch, bool is_lump, DehackedReport *report, Error *error);

#endif
