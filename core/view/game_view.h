/* What one player can see of the whole game, as words that the page carries from the game's module to the view's. */
#ifndef VIEW_GAME_VIEW_H
#define VIEW_GAME_VIEW_H

#include "view/snapshot.h"

/* The sectors follow, and then the things. web/src/view/game-moment.ts knows this layout. */
typedef struct {
    int32_t word_count, tic, sector_count, thing_count;
    Viewer viewer;
} GameViewHeader;

/* The first word is the length in words. Things go by their lasting ids. Release it with free(). */
int32_t *game_view_words(const World *world, int32_t player);

#endif
