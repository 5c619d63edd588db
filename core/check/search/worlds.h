/* The worlds that a search plays in, each made when it is first needed. */
#ifndef CHECK_SEARCH_WORLDS_H
#define CHECK_SEARCH_WORLDS_H

#include "check/search/map_search.h"

extern const Script no_script;

/* Its runner is at the start of a fresh level only if it has not been used. */
TrialWorlds *worlds_for(MapSearch *search, Mode mode);
/* Frees them, or gives them back to the search that lent them. */
void release_worlds(MapSearch *search);

#endif
