/* What mending did to a map, as JSON (docs/checker.md). */
#ifndef API_MEND_JSON_H
#define API_MEND_JSON_H

#include "check/fix/mend.h"

void json_mending(Buffer *out, const Mending *mending);

#endif
