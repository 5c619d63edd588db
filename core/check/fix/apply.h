/* The one way to make a fix: in a copy of the map, which is then searched afresh. */
#ifndef CHECK_FIX_APPLY_H
#define CHECK_FIX_APPLY_H

#include "check/report/findings.h"

typedef struct {
    Level level, mbf_level;
    MapSearch search; /* it draws on the check's allowance of work */
} FixedMap;

/* Changes a finished level. */
void fix_apply(Level *level, const Fix *fix);
void fixed_map_open(FixedMap *fixed, Check *check, const Fix *fix);
/* Returns the work that is left to the check. */
void fixed_map_close(FixedMap *fixed, Check *check);

#endif
