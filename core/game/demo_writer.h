/* Writes a demo of one player, as Doom 1.9, Boom 2.02, MBF or MBF21 records it. */
#ifndef GAME_DEMO_WRITER_H
#define GAME_DEMO_WRITER_H

#include "game/setup.h"

/* A turn is recorded in whole steps of this size. Play with such turns, or the demo will not be the game played. */
enum { TURN_STEP = 256 };

/* 2, 9, 11 or 21; or 0 if no port has just these rules. */
int32_t complevel_of_rules(Rules rules);
/* One player, with the options that dsda-doom starts with. The rules must have a complevel. */
GameSetup usual_setup(Rules rules, int32_t skill, MapNumber map);

/* Appends the header, the inputs and the end marker. No input may have a `forward` of -128, which is that marker. */
void demo_write(Buffer *out, const GameSetup *setup, const TicInput *inputs, int32_t tic_count);

#endif
