/* Bullets that meet a wall in the wrong place, and fireballs that miss one. */
#ifndef CHECK_SEARCH_SHOTS_H
#define CHECK_SEARCH_SHOTS_H

#include "check/search/firing.h"

enum { LONGEST_SAFE_LINE = 4096, FULL_TURN = 36000 };

/* Fires at a line from wherever a bullet could misplace it, in each engine up to the last. */
void search_line(MapSearch *search, int32_t number, Engine last, SightingList *seen);
/* Of the things that search_fireballs may fire from. */
int32_t count_shooters(const MapSearch *search);
/* Appends at most a sample: there is one note for the whole map. */
void search_fireballs(MapSearch *search, SightingList *seen);
/* In whole units: the most that no bullet on this map can misplace, were it that line. */
double safe_length(const Level *level, int32_t line);
double length_of(const Line *line);

#endif
