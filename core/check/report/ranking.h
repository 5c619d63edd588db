/* The order in which a map's findings are reported. */
#ifndef CHECK_REPORT_RANKING_H
#define CHECK_REPORT_RANKING_H

#include "check/check.h"

/* Puts the worst first, and sets each one's leader. Findings with one cause must be together, and stay so. */
void rank_findings(Check *check);

#endif
