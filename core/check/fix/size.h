/* How much a fix changes, on one scale for every kind. Moving a thing by one unit is 1. */
#ifndef CHECK_FIX_SIZE_H
#define CHECK_FIX_SIZE_H

#include "check/search/map_search.h"

enum {
    SIZE_OF_A_NEW_LINE = 4,
    SIZE_OF_RETYPING = 48,
    SIZE_OF_REBUILDING = 64,      /* the least for a change to a line or a sector, however small that is */
    SIZE_OF_DELETING = 1000,      /* above any move */
    SIZE_OF_CHANGING_PLAY = 2000, /* opening what was shut, or barring the player's way */
    SIZE_OF_A_NEW_ORIGIN = 100000,
};

/* Where "small" ends and "large" begins. */
enum { LARGEST_SMALL_SIZE = 64, LEAST_LARGE_SIZE = SIZE_OF_DELETING };

/* Sets its size, and its extent, which says the same in words. */
void measure_fix(const MapSearch *search, Fix *fix);
/* A ceiling that moves or that shuts its sector has a purpose. */
bool is_working_ceiling(const MapSearch *search, int32_t sector);

#endif
