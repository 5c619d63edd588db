/* Art in which a pixel's colour tells where it came from. Colour n is the grey of brightness n. */
#ifndef SUPPORT_TEST_ART_H
#define SUPPORT_TEST_ART_H

#include "wad/wad.h"

enum {
    ROWS_HEIGHT = 100, /* the texture ROWS: its colour is its row. That of COLUMNS, 48 wide, is its column */
    FLAT_BASE = 128,   /* plus the column for the flat EASTWARD, and the row for SOUTHWRD */
    FENCE = 201,       /* the texture FENCE is 40 tall, and 16 wide of which the last 8 are clear */
    IMP_LEFT = 210,    /* plus the rotation, 1 to 5. The imp is 32 wide and 48 tall */
    IMP_RIGHT = 220,
    PUFF = 230, /* plus the frame. It is 8 square, about its origin */
    SKY = 250,
};

/* Free it with wad_free. */
Wad test_art(void);
/* Adds a copy of the bytes. */
void add_test_lump(Wad *wad, const char *name, Bytes bytes);

#endif
