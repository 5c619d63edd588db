/* Reads the header of a demo of Doom 1.9, Boom 2.02, MBF or MBF21, and refuses any other by name. */
#ifndef GAME_DEMO_HEADER_H
#define GAME_DEMO_HEADER_H

#include "game/setup.h"

enum { VERSION_1_7 = 107, VERSION_BOOM = 202 };

typedef struct {
    int32_t version;
    GameSetup setup;    /* its complevel is 0 for Doom 1.9 */
    bool has_long_tics; /* a turn takes two bytes */
    size_t size;
} DemoHeader;

bool demo_header_read(DemoHeader *header, Bytes file, Error *error);

#endif
