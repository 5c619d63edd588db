/* The screens between two levels. Nothing is drawn, but a demo goes on through them, so their length matters. */
#ifndef GAME_INTERMISSION_H
#define GAME_INTERMISSION_H

#include "game/map_order.h"

typedef enum { SCREEN_COUNTING, SCREEN_COUNTED, SCREEN_WORLD_MAP, SCREEN_ENTERING, SCREEN_FINALE, SCREEN_DONE } Screen;

typedef struct {
    Screen screen;
    int32_t tics_left; /* of this screen, if nobody presses a button */
    Aftermath aftermath;
    bool hurries_text; /* as Boom does at the first press; the second skips it */
    bool was_hurried;
    int32_t text_tics;

    /* These last from one intermission to the next. */
    bool shows_frags; /* in a co-operative game */
    int32_t total_seconds;
} Intermission;

/* For a level that has ended. Zero it before the first. */
void intermission_begin(Intermission *intermission, const World *world, Aftermath aftermath, int32_t viewer);
/* It notes which buttons the players hold. */
void intermission_tic(Intermission *intermission, Player players[MAX_PLAYERS]);

#endif
