/* A whole game. It takes one input per player per tic, and goes from level to level. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/intermission.h"
#include "game/played_level.h"

typedef enum { STAGE_LEVEL, STAGE_INTERMISSION, STAGE_OVER } Stage;

typedef struct {
    const GameFiles *files;
    Warnings *warnings;
    GameSetup setup;
    PlayedLevel *played; /* the level in play, or the one that has ended */
    Stage stage;
    Intermission intermission;
    MapNumber next_map;
    int32_t tic;                  /* tics run so far, pauses and intermissions included */
    Listener listener;            /* set it freely: it hears each level in turn */
    bool has_entered, has_exited; /* in the latest game_prepare_tic */
} Game;

/* The files and the warnings must outlive it. Close it whether or not this succeeds. */
bool game_open(Game *game, const GameFiles *files, const GameSetup *setup, Warnings *warnings, Error *error);
void game_close(Game *game);

/* G_Ticker, in two halves. The first does what the tic before called for: a rebirth, an exit or a new level. After
 * either fails, the game can only be closed. */
bool game_prepare_tic(Game *game, Error *error);
bool game_run_tic(Game *game, const TicInput inputs[MAX_PLAYERS], Error *error);

/* Whether the next tic would not be played in this world. */
bool level_is_over(const World *world);

static inline const World *world_of(const Game *game) {
    return game->played->world;
}

#endif
