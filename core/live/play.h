/* The whole game, played by hand one tic at a time, and recorded as a demo. */
#ifndef LIVE_PLAY_H
#define LIVE_PLAY_H

#include "game/game.h"
#include "live/tally.h"

enum { NEXT_WEAPON = -1 };

/* What the visitor asks of one tic. */
typedef struct {
    int32_t forward, sideways;
    int32_t turn; /* tenths of a degree, anticlockwise */
    bool shoots, uses;
    int32_t weapon; /* a number key, NEXT_WEAPON, or 0 */
} Wish;

typedef struct {
    GameFiles files;
    Warnings warnings;
    Game game;
    Tally tally;
    LIST(TicInput) inputs;
    int32_t turn_owed; /* what was too fine for a demo to hold */
} LivePlay;

/* Plays the last map of the last file, with the settings' rules, skill and speed. The files must outlive it, and it
 * must not move. Close it whether or not this succeeds. */
bool live_play_open(LivePlay *play, const NamedFile *files, int32_t count, Settings settings, Error *error);
void live_play_close(LivePlay *play);
/* Its cost does not depend on how long the game has run. Once the player has left the level, it does nothing. */
bool live_play_tic(LivePlay *play, Wish wish, Error *error);
/* Appends the demo. Fails if no port has the game's rules. */
bool live_play_write(const LivePlay *play, Buffer *out, Error *error);

static inline bool live_play_is_over(const LivePlay *play) {
    return world_of(&play->game)->game->exit;
}

#endif
