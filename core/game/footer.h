/* The small WAD that ports append to a demo, with the command line that it was recorded under. */
#ifndef GAME_FOOTER_H
#define GAME_FOOTER_H

#include "base/words.h"
#include "game/setup.h"

/* `tail` follows the demo's inputs, and may hold anything. Sets the complevel to NONE for one before level 1. */
void read_footer(Bytes tail, GameSetup *setup, bool *was_made_for_doom_1, Warnings *warnings);

typedef LIST(Word) WordList;
/* Adds the names that follow an option such as "-file", without their quotes and folders. */
void list_named_files(Bytes tail, const char *option, WordList *names);

#endif
