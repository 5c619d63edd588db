/* The choices that a game begins with. */
#ifndef GAME_SETUP_H
#define GAME_SETUP_H

#include "game/files.h"
#include "sim/whole_game.h"

enum {
    COMPLEVEL_DOOM_2 = 2,
    COMPLEVEL_ULTIMATE = 3,
    COMPLEVEL_FINAL = 4,
    COMPLEVEL_BOOM = 9,
    COMPLEVEL_MBF = 11,
    COMPLEVEL_MBF21 = 21,
};

typedef struct {
    int32_t complevel; /* 0 for the IWAD's own */
    int32_t skill;     /* 1 to 5 */
    MapNumber map;
    bool is_present[MAX_PLAYERS];
    int32_t viewer; /* the player whose counts the intermission shows */
    bool fast, has_multiplayer_things;
    GameRules overruns;       /* those of GAME_OVERRUNS that are reproduced */
    PortOptions port_options; /* from Boom on */
    Rules changed_rules;      /* those that differ from the level's own; no demo has any */
    uint32_t seed;
    GameOptions options;
} GameSetup;

/* G_InitNew: fills in what depends on the IWAD, and moves a map that it lacks into the range that it has. */
void fit_setup(GameSetup *setup, const GameFiles *files);

LumpName name_of_map(MapNumber map);

#endif
