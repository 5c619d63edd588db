/* Makes a small WAD and a demo in which a finding's fault happens on the mapper's own map (docs/demos.md). */
#ifndef PROOF_FINDING_FINDING_PROOF_H
#define PROOF_FINDING_FINDING_PROOF_H

#include "proof/finding/kit.h"
#include "proof/finding/plays.h"

/* How much of the real game is given up to get a demo. */
typedef struct {
    Guard guard;
    bool has_monsters;
    int32_t pause;
} Terms;

/* The best demo so far. */
typedef struct {
    int32_t score; /* 0 until there is one */
    Spotted spotted;
    GameSetup setup;
    MapThing start;
    MapThings added;
    Buffer things, demo, deeds;
    Buffer wad; /* once it is confirmed */
} FindingDemo;

/* Its parts point at one another, so it must not move. */
typedef struct {
    MapSource source;
    Brief brief;
    PortFiles port;
    Buffer first_wad;
    GameFiles files;
    GameSetup setup;
    Warnings cautions; /* about the map */
    int32_t start_entry;
    MapThing old_start;

    int32_t terms, next; /* the terms in hand, and the start to try on them */
    Stances starts;
    NeedsList needs;
    int32_t shown, tours; /* on these terms: how often the fault happened, and the player went to look */
    bool has_any_start, was_thing_lost;
    FindingDemo best;
} FindingProof;

/* Whether the map could be played on the source's IWAD, if it has one. */
bool check_game(const MapSource *source, Error *error);

/* The check is of the source's map, and is not needed afterwards. An error says why the finding can have no demo. Close
 * it either way. */
bool finding_proof_open(FindingProof *proof, Check *check, int32_t finding, const MapSource *source, Error *error);
/* Plays one start. False if none is left that is worth trying. */
bool finding_proof_step(FindingProof *proof);
/* In hundredths. The search may end at any point. */
int32_t finding_proof_progress(const FindingProof *proof);
/* After the last step: plays the files back from their bytes, and fails unless the fault happens. */
bool finding_proof_confirm(FindingProof *proof, Error *error);
void finding_proof_close(FindingProof *proof);

#endif
