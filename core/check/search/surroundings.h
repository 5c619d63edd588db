/* A short cut for trying a fix: its worlds are made without the things that none of its trials could meet. */
#ifndef CHECK_SEARCH_SURROUNDINGS_H
#define CHECK_SEARCH_SURROUNDINGS_H

#include "check/search/map_search.h"

/* Takes from the search's levels every thing that is far from these, and from all the sectors of each trigger that
 * moves one near them. They are looked for in `before` too. */
void keep_only_surroundings(MapSearch *search, const Level *before, const IndexList *things);

#endif
