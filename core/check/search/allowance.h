/* How much work a map may take. It follows what a sound map of its kind needs, so that a damaged one is cut short soon
 * and a demanding one is not. */
#ifndef CHECK_SEARCH_ALLOWANCE_H
#define CHECK_SEARCH_ALLOWANCE_H

#include "check/search/map_search.h"
#include "map/load.h"

/* For each of the three stages: searching, proving and fixing. The search's triggers must have been listed. */
int64_t work_allowed(const MapSearch *search, const LoadReport *load);

#endif
