/* Names what a map holds that the simulation leaves out. A map with any of it is not clean. */
#ifndef CHECK_REPORT_OMISSIONS_H
#define CHECK_REPORT_OMISSIONS_H

#include "check/report/report.h"
#include "defs/dehacked.h"

/* `refusal` is why the patch was not applied, or NULL. */
void note_patch(MapReport *report, const DehackedReport *patch, bool changes_things, const char *refusal);
/* Of things and of lines. The level must have been patched. */
void note_unknown_types(MapReport *report, const Level *level, const Defs *defs);

#endif
