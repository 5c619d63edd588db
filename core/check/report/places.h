/* Where a finding is: its key, and the view that frames it. */
#ifndef CHECK_REPORT_PLACES_H
#define CHECK_REPORT_PLACES_H

#include "check/report/findings.h"

/* Numbers change when a map is edited, so a key is made of coordinates. */
void print_key(Check *check, const Sighting *sighting, Buffer *key);
/* The place, with the shooter or as much of the moving sector as leaves it legible. */
Box view_of_finding(const Level *level, const Sighting *sighting);

static inline int32_t rounded(Fixed value) {
    return to_units(add(value, UNIT / 2));
}

#endif
