/* The screens between two levels. Nothing is drawn, but a demo goes on through them, so their length matters. */
#ifndef GAME_INTERMISSION_H
#define GAME_INTERMISSION_H

#include "game/setup.h"

enum { TICS_PER_SECOND = 35 };

typedef enum { SCREEN_COUNTING, SCREEN_COUNTED, SCREEN_WORLD_MAP, SCREEN_ENTERING, SCREEN_FINALE, SCREEN_DONE } Screen;

typedef struct {
    Screen screen;
    int32_t tics_left; /* of this screen, if nobody presses a button */
    bool has_world_map, has_finale;
    bool shows_frags; /* in a co-operative game; it lasts from one intermission to the next */
} Intermission;

/* For a level that has ended. Zero it before the first. */
void intermission_begin(Intermission *intermission, const World *world, int32_t viewer);
/* It notes which buttons the players hold. */
void intermission_tic(Intermission *intermission, Player players[MAX_PLAYERS]);

#endif
