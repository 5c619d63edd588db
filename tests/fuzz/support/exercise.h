/* What the fuzzers share: damaging a sample, and running the whole product on whatever loads. */
#ifndef SUPPORT_EXERCISE_H
#define SUPPORT_EXERCISE_H

#include "../../c/support/sample_map.h"
#include "script/script.h"
#include "wad/wad.h"

/* Reads the input as pairs of 16-bit words, a place and a value, and writes each value there. This reaches deep into
 * a format with no seed file, and keeps cases small. */
void poke(Buffer *sample, Bytes input);

/* Opens a WAD or archive, and loads, simulates, checks and draws its first few maps. */
void exercise_file(Bytes file);
/* Uses up the lumps. */
void exercise_lumps(LooseLumps *lumps);
void exercise_checker(const Wad *wad, const WadMap *map);
/* Appends the trace of the first few hundred steps, and draws where they end. */
void exercise_script(Buffer *trace, const Script *script, const World *start);
/* Runs, draws, exports and checks any text that compiles. Its flat text must be the same scene. */
void exercise_scene(Bytes text);
/* Plays a demo in the sample game, with a patch or WAD that may be empty. */
void exercise_game(Bytes demo, Bytes file);

#endif
