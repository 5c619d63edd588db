/* What the player does to bring a finding's fault about, and where that may start. */
#ifndef PROOF_FINDING_PLAYS_H
#define PROOF_FINDING_PLAYS_H

#include "proof/finding/stances.h"
#include "proof/finding/take.h"

typedef struct {
    Stance start;
    int32_t pause;     /* in tics, before the player acts */
    bool picks_up;     /* things lie at the start */
    bool goes_to_look; /* at what the fault left, if it happened out of sight */
} Play;

/* Replaces them with the starts for every recipe, the most promising first. The take has not been played. */
void list_starts(Stances *starts, const Take *take);
/* Leaves the take at the end of its demo. */
void perform(Take *take, const Play *play);

#endif
