/* Chooses which plans to play. */
#ifndef CHECK_SEARCH_H
#define CHECK_SEARCH_H

#include "check/plan.h"

/* Marks on the progress bar. */
enum { SWEPT = 400, SEARCHED = 750 };

/* Everything, in the order of compare_sightings. Call it once, on a new site: it also fills in the
 * site's moves and sector facts. */
void search_map(Site *site, SightingList *seen);
/* Plays again, under the site's fix, every plan that concerns these things. */
void search_around(Site *site, const IndexList *things, SightingList *seen);

void sort_sightings(SightingList *seen);
void sort_indices(IndexList *list);

/* The rest are its parts. */

/* What play can change for one thing, and what another build could. Pairs of triggers are only appended, since many
 * things may ask for the same one. */
void vary_thing(Site *site, Game game, int32_t number, IndexList *pairs, SightingList *seen);
/* Empties the list. */
void play_pairs(Site *site, Game game, IndexList *pairs, SightingList *seen);
/* Sends monsters through each teleporter whose exit is too low for them. `only_exit` may be NONE. */
void vary_teleports(Site *site, Game game, int32_t only_exit, SightingList *seen);
/* Appends the sectors that a box overlaps, each once. */
void sectors_under(Site *site, const World *world, Point centre, Fixed radius, IndexList *sectors);
/* Whether a moving sector would clip a thing at that place, which overlaps those sectors. */
bool is_clipped_by(const World *world, int32_t sector, Point centre, const IndexList *touched);
/* Whether a sector's blockbox would hold the point, were the origin that much further west and south. */
bool is_in_shifted_blockbox(const Level *level, int32_t sector, Point point, int32_t shift_x, int32_t shift_y);

static inline bool list_has(const IndexList *list, int32_t item) {
    for (int32_t i = 0; i < list->count; i++)
        if (list->items[i] == item)
            return true;
    return false;
}

static inline void list_add_once(IndexList *list, int32_t item) {
    if (item != NONE && !list_has(list, item))
        LIST_PUSH(*list, item);
}

#endif
