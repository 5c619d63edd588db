/* Feeds a demo to a game, one tic at a time. */
#ifndef GAME_PLAYBACK_H
#define GAME_PLAYBACK_H

#include "game/demo.h"
#include "game/game.h"

/* The counts are the first player's. */
typedef struct {
    LumpName map;
    int32_t tics, kills, items, secrets;
} FinishedLevel;

/* Its parts point at one another, so it must not move. */
typedef struct {
    Warnings warnings;
    Demo demo;
    GameFiles files;
    Game game;
    LIST(FinishedLevel) exits;
    bool has_ended;
    bool has_played; /* whether the latest step ran a tic of a level, as against a pause or an intermission */
} Playback;

/* The first of the files is the IWAD, and all must outlive it. An error begins with the name of the file at fault.
 * Close it whether or not this succeeds. */
bool playback_open(Playback *playback, NamedFile demo, const NamedFile *files, int32_t file_count, int32_t complevel,
                   Error *error);
void playback_close(Playback *playback);

/* Runs the next tic, or finds the end. A failure ends it too. */
bool playback_step(Playback *playback, Error *error);
/* The same in the game's two halves. The second is due unless the first ended it. */
bool playback_prepare(Playback *playback, Error *error);
bool playback_run(Playback *playback, Error *error);
/* The oracle's `level` and `exit` lines for the latest step, and its line of digests if that is wanted. */
void print_step(Buffer *out, const Playback *playback, bool with_digests);

#endif
