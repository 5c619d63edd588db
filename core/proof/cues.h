/* Finds real line types for the commands that move a scene's floors and ceilings. */
#ifndef PROOF_CUES_H
#define PROOF_CUES_H

#include "proof/rehearsal.h"

enum { MAX_CUES = 8 };

typedef struct {
    const Command *command;
    IndexList sectors;
    int32_t switch_type, walk_type; /* 0 where none does the job */
    /* A real mover takes its target from a neighbour, so one with no such neighbour gets a small one inside it. A
     * neighbour elsewhere would widen its blockbox. */
    bool has_control;
    Box control_box;
    Sector control;
} Cue;

typedef LIST(Cue) Cues;

/* Those that lead up to the bug. Free them either way. */
bool cues_find(Cues *cues, const Rehearsal *rehearsal, Error *error);
void cues_add_control(Scene *scene, const Cue *cue);
void cues_free(Cues *cues);

#endif
