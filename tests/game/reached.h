/* Notes which line types, actions, flags and options a game reaches. */
#ifndef GAME_REACHED_H
#define GAME_REACHED_H

#include "game/playback.h"

/* Before each step. Give the step the listener that it returns. */
Listener watch_next_step(Playback *playback);
/* One to a line, on standard error. */
void print_reached(const Playback *playback);

#endif
