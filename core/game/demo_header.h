/* Reads the header of a demo of Doom 1.9, Boom 2.02, MBF or MBF21, and refuses any other by name. */
#ifndef GAME_DEMO_HEADER_H
#define GAME_DEMO_HEADER_H

#include "game/setup.h"

enum { VERSION_1_4 = 104, VERSION_1_7 = 107, VERSION_1_9 = 109, VERSION_TAS, VERSION_LONG_TICS };
enum { VERSION_BOOM = 202, VERSION_MBF = 203, VERSION_MBF21 = 221, VERSION_EXTENDED = 255 };
enum { SIGNATURE_SIZE = 6, OPTIONS_SIZE = 64, PORT_PLAYERS = 32, DEMO_END_MARKER = 0x80 };

typedef struct {
    int32_t version;
    GameSetup setup;    /* its complevel is 0 for Doom 1.9 */
    bool has_long_tics; /* a turn takes two bytes */
    size_t size;
} DemoHeader;

bool demo_header_read(DemoHeader *header, Bytes file, Error *error);

#endif
