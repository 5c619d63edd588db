/* From a compatibility level and a demo's options to the rules that a world is played by. */
#ifndef GAME_COMPATIBILITY_H
#define GAME_COMPATIBILITY_H

#include "game/setup.h"

/* Gives the options that the level fixes, then those that only the OPTIONS lump has. */
void fill_in_options(GameSetup *setup, const PortOptions *lump);
/* Before any options. */
Rules rules_of_complevel(int32_t complevel);
Settings settings_of(const GameSetup *setup, const GameFiles *files);
GameRules game_rules_of(const GameSetup *setup);

#endif
