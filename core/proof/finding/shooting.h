/* The plays for bullets that stop or pass where they should not, and for fireballs that cross walls. */
#ifndef PROOF_FINDING_SHOOTING_H
#define PROOF_FINDING_SHOOTING_H

#include "proof/finding/stances.h"
#include "proof/finding/take.h"

void add_shooting_starts(Stances *starts, const Take *take, const Recipe *recipe);
void play_shooting(Take *take, const Recipe *recipe);

#endif
