/* Chooses which plans to play. */
#ifndef CHECK_SEARCH_SEARCH_H
#define CHECK_SEARCH_SEARCH_H

#include "check/search/plan.h"

/* Marks on the progress bar. */
enum { SWEPT = 400, SEARCHED = 750 };

/* Everything, in the order of compare_sightings. Call it once, on a new search: it also fills in the
 * search's moves and sector facts. */
void search_map(MapSearch *search, SightingList *seen);
/* Plays every plan that concerns these things in a changed copy of a map. `moved` is a thing that is no longer where it
 * was `before`, or NONE. The copy loses the things that are far away. */
void search_around(MapSearch *search, MapSearch *before, int32_t moved, const IndexList *things, SightingList *seen);

void sort_sightings(SightingList *seen);

/* The rest are its parts. */

/* What play can change for one thing, and what another build could. Pairs of triggers are only appended, since many
 * things may ask for the same one. */
void vary_thing(MapSearch *search, Mode mode, int32_t number, IndexList *pairs, SightingList *seen);
/* Empties the list. */
void play_pairs(MapSearch *search, Mode mode, IndexList *pairs, SightingList *seen);
/* Sends monsters through each teleporter whose exit is too low for them. `only_exit` may be NONE. */
void vary_teleports(MapSearch *search, Mode mode, int32_t only_exit, SightingList *seen);
/* After the other triggers have been tried. */
void search_conveyors(MapSearch *search, int32_t conveyors, SightingList *seen);
/* `only_lift` may be NONE. */
void search_ledges(MapSearch *search, int32_t only_lift, SightingList *seen);
/* The lines between a walk's lift and its ledge. False if there are too many. */
bool edges_of_ledge(const Level *level, const Plan *walk, FewLines *edges);
void search_all_stuck(MapSearch *search, SightingList *seen);
void search_stuck(MapSearch *search, int32_t thing, SightingList *seen);
/* Whether it is a monster that stands where it does not fit and cannot take a step, with nothing to set it free. */
bool is_left_stuck(MapSearch *search, const World *world, int32_t id);
/* False if that thing would be a stuck monster, were it to start there. */
bool could_leave_from(MapSearch *search, const World *world, const Thing *monster, int32_t id, Point place);
/* Whether a sector's blockbox would hold the point, were the origin that much further west and south. */
bool is_in_shifted_blockbox(const Level *level, int32_t sector, Point point, int32_t shift_x, int32_t shift_y);

#endif
