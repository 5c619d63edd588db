/* Reads a recorded demo (.lmp): a header, then each player's input for each tic. */
#ifndef GAME_DEMO_H
#define GAME_DEMO_H

#include "game/setup.h"

typedef struct {
    int32_t version;
    GameSetup setup;
    bool has_long_tics; /* a turn takes two bytes */
    int32_t player_count, tic_count;
    const uint8_t *inputs;
    Bytes footer;             /* whatever follows the inputs */
    bool is_cut;              /* it has no end marker */
    bool was_made_for_doom_1; /* as far as its header and footer tell */
} Demo;

/* The file is not copied. A complevel of 0 leaves that to the header, the footer and then the IWAD. */
bool demo_read(Demo *demo, Bytes file, int32_t complevel, Warnings *warnings, Error *error);
/* Those of absent players are zero. */
void demo_inputs(const Demo *demo, int32_t tic, TicInput inputs[MAX_PLAYERS]);

#endif
