/* A tiny IWAD with every monster and weapon in it, and demos to play there. It does not use cmocka. */
#ifndef SUPPORT_SAMPLE_GAME_H
#define SUPPORT_SAMPLE_GAME_H

#include "game/playback.h"

enum { DEMO_HEADER_SIZE = 13 };

/* MAP01 is a hall with monsters, a lift and a teleporter. MAP02 is an empty room whose walls are exits. It is made
 * once, and lasts. */
Bytes sample_iwad(void);
/* Random play by one player on Ultra-Violence, with its end marker. */
Buffer sample_demo(int32_t map, int32_t tics, uint32_t seed);
/* The same at compatibility level 9, 11 or 21, with nearly every option off. Level 2 gives a Doom 1.9 demo. */
Buffer sample_demo_at(int32_t complevel, int32_t map, int32_t tics, uint32_t seed);
/* A WAD that holds one lump. */
Buffer wad_with_lump(const char *name, Bytes content);

#endif
