/* What follows a level that has ended, by Doom's own order or by UMAPINFO. */
#ifndef GAME_MAP_ORDER_H
#define GAME_MAP_ORDER_H

#include "game/setup.h"

typedef struct {
    bool ends_game;
    MapNumber next;
    int32_t par_tics;
    bool skips_counts, shows_world_map, shows_entering;
    int32_t text_length;  /* of the screen of text that follows the intermission, or NONE */
    bool is_text_timed;   /* as UMAPINFO's are: it ends by itself, and can be skipped at once */
    Ending passed_ending; /* one that follows the text, and that a button leaves for the next map; or ENDING_UNSAID */
} Aftermath;

/* A secret exit on a map that should have none leads to `last_chosen`, the number that this last gave, or 1. */
Aftermath aftermath_of(const GameFiles *files, const World *world, int32_t last_chosen);

#endif
