/* Estimates of what a search's work will cost. */
#ifndef CHECK_SEARCH_COSTS_H
#define CHECK_SEARCH_COSTS_H

#include "check/search/map_search.h"

enum { LINE_DISCOUNT = 8 }; /* most things cross no line, and then their clips pass over the lists */

/* Fills in the search's costs and longest_list. */
void price_blocks(MapSearch *search);
/* Of clipping every thing in those blocks once, at worst. */
int64_t cost_of_blocks(const MapSearch *search, BlockRange range);

#endif
