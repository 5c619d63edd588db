/* What the map fuzzers share: damaging a sample, and running the whole product on whatever loads. */
#ifndef SUPPORT_EXERCISE_H
#define SUPPORT_EXERCISE_H

#include "../../c/support/sample_map.h"

/* Reads the input as pairs of 16-bit words, a place and a value, and writes each value there. This reaches deep into
 * a format with no seed file, and keeps cases small. */
void poke(Buffer *sample, Bytes input);

/* Opens a WAD or archive, and loads, simulates, checks and draws its first few maps. */
void exercise_file(Bytes file);
/* Uses up the lumps. */
void exercise_lumps(LooseLumps *lumps);

#endif
