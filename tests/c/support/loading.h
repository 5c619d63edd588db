/* Assertions for tests of the map readers and builders. */
#ifndef SUPPORT_LOADING_H
#define SUPPORT_LOADING_H

#include "map/load.h"
#include "sample_map.h"

#include <setjmp.h>

#include <cmocka.h>

void assert_contains(const char *text, const char *part);
/* Loads the first map of a file. */
bool try_load(Level *level, const Buffer *file, LoadOptions options, LoadReport *report, Error *error);
void assert_load_refused(const Buffer *file, LoadOptions options, const char *reason);

/* These use up the lumps. */
Level loaded(LooseLumps *lumps, LoadOptions options, LoadReport *report);
/* Even by a lenient load. */
void assert_unusable(LooseLumps *lumps, const char *reason);
/* A strict load gives this reason; a lenient one gives it in a note of this kind, and the level. */
Level repaired(LooseLumps *lumps, LoadNoteKind kind, const char *reason);

void assert_same_tree(const Level *level, const Level *expected);
/* Each list in turn, as "0 4 7|0|0 2". */
void assert_lists(const Blockmap *blockmap, const char *expected);

#endif
