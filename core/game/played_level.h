/* One level of a game: its map, and the world that is played on it. */
#ifndef GAME_PLAYED_LEVEL_H
#define GAME_PLAYED_LEVEL_H

#include "game/setup.h"

/* The world points into it, so it must not move. */
typedef struct {
    Level level;
    Senses senses;
    World *world;
} PlayedLevel;

/* P_SetupLevel. The players and the random numbers go on from the world before, which is NULL in a new game. Returns
 * NULL if the map is missing or cannot be used. */
PlayedLevel *played_level_open(const GameFiles *files, const GameSetup *setup, MapNumber map, int32_t game_tic,
                               const World *before, Warnings *warnings, Error *error);
void played_level_close(PlayedLevel *played);

/* P_Ticker, with the inputs that the players hold. `game_tic` counts from the start of the game. */
void run_level_tic(World *world, int32_t game_tic);

#endif
