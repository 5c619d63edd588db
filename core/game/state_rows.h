/* The state of a game after a tic, as rows of numbers: hashed or printed, as the oracle does. */
#ifndef GAME_STATE_ROWS_H
#define GAME_STATE_ROWS_H

#include "sim/whole_game.h"

/* One line: the tic, the random index, and a digest each of the things, the sectors and the players. */
void print_digests(Buffer *out, const World *world);
/* That line, then every row. */
void print_state(Buffer *out, const World *world);

#endif
