/* The choices that a game begins with, and the order of its maps. */
#ifndef GAME_SETUP_H
#define GAME_SETUP_H

#include "game/files.h"
#include "sim/whole_game.h"

enum { COMPLEVEL_DOOM_2 = 2, COMPLEVEL_ULTIMATE = 3, COMPLEVEL_FINAL = 4 };

typedef struct {
    int32_t complevel; /* 0 for the IWAD's own */
    int32_t skill;     /* 1 to 5 */
    MapNumber map;
    bool is_present[MAX_PLAYERS];
    int32_t viewer; /* the player whose counts the intermission shows */
    bool fast, has_multiplayer_things;
    Rules overruns; /* those of RULES_OVERRUNS that are reproduced */
    GameOptions options;
} GameSetup;

/* G_InitNew: fills in what depends on the IWAD, and moves a map that it lacks into the range that it has. */
void fit_setup(GameSetup *setup, const GameFiles *files);
Settings settings_of(const GameSetup *setup, const GameFiles *files);

LumpName name_of_map(MapNumber map);
/* A secret exit on a map that should have none leads to `last_chosen`, the number that this last gave, or 1. */
MapNumber map_after(MapNumber map, LevelExit exit, int32_t last_chosen);
bool map_ends_game(MapNumber map);
/* Whether a screen of text follows its intermission. */
bool map_has_finale(MapNumber map, LevelExit exit);
int32_t par_seconds(const ParTimes *pars, MapNumber map);

#endif
