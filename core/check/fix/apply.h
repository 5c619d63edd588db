/* The one way to make a fix: in the map's own lumps. To try one, the changed map is searched afresh. */
#ifndef CHECK_FIX_APPLY_H
#define CHECK_FIX_APPLY_H

#include "check/report/findings.h"
#include "map/edit/map_edit.h"

typedef struct {
    Level level, mbf_level;
    MapSearch search; /* it draws on the check's allowance of work */
} FixedMap;

/* False, with the cause, if the result is fit only for trying and not for saving. */
bool fix_apply(MapEdit *edit, const Fix *fix, Error *error);
/* Sets the fix's `by_hand`. */
void fixed_map_open(FixedMap *fixed, Check *check, Fix *fix);
/* Returns the work that is left to the check. */
void fixed_map_close(FixedMap *fixed, Check *check);

#endif
