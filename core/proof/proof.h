/* Makes a map and a demo in which a scene's bug happens in the real game (docs/demos.md). */
#ifndef PROOF_PROOF_H
#define PROOF_PROOF_H

#include "proof/layout.h"
#include "proof/search.h"

/* Its parts point at one another, so it must not move. */
typedef struct {
    Rehearsal rehearsal;
    Cues cues;
    const Arranger *arranger;
    Challenge challenge;
    int32_t next;   /* the layout to try */
    Error obstacle; /* why the latest layout could not be built */
    bool has_built_any;

    /* The best so far. */
    Sighting sighting;
    Layout layout;
    Buffer wad, demo;
} Proof;

/* Whether a proof could be played on this IWAD. */
bool check_iwad(NamedFile iwad, Error *error);

/* The compiled scene and the IWAD must outlive it. An error says why this scene can have no proof. Close it either way.
 */
bool proof_open(Proof *proof, const Scene *scene, NamedFile iwad, Error *error);
/* Tries one layout. False if none is left that is worth trying. */
bool proof_step(Proof *proof);
/* In hundredths. The search may end at any point. */
int32_t proof_progress(const Proof *proof);
/* After the last step: plays the files back, and fails unless they show the bug. */
bool proof_confirm(Proof *proof, Error *error);
void proof_close(Proof *proof);

#endif
