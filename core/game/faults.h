/* Puts into words why a level cannot go on, and what was odd in it. */
#ifndef GAME_FAULTS_H
#define GAME_FAULTS_H

#include "game/warnings.h"
#include "sim/whole_game.h"

/* Returns false, with the error, if the world has a fault. */
bool check_world(const World *world, Error *error);
void warn_of_oddities(const World *world, Warnings *warnings);

#endif
