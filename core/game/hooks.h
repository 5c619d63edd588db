/* Joins monsters, weapons and the rest to the simulator that the laboratory shares. */
#ifndef GAME_HOOKS_H
#define GAME_HOOKS_H

#include "sim/whole_game.h"

extern const GameHooks game_hooks;

#endif
