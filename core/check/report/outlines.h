/* Turns a few of a level's sectors into the shapes of a scene. */
#ifndef CHECK_REPORT_OUTLINES_H
#define CHECK_REPORT_OUTLINES_H

#include "base/error.h"
#include "map/level.h"

/* Appends their `sector`, `area` and `void` statements, naming sector 12 `s12`, and sets their bounds. Fails if they
 * are not closed, or are too intricate for a small scene. */
bool print_outlines(Buffer *out, const Level *level, const IndexList *sectors, Box *bounds, Error *error);

#endif
