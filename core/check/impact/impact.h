/* What each finding costs the player. */
#ifndef CHECK_IMPACT_IMPACT_H
#define CHECK_IMPACT_IMPACT_H

#include "check/check.h"

/* Sets the impact of the findings that happen in the target engine, words it, and raises their severities to match.
 * Findings with one cause must be together. */
void weigh_findings(Check *check);

#endif
