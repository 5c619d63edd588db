/* Watches a game for a goal's bug, and judges how well the player sees it. */
#ifndef PROOF_WITNESS_H
#define PROOF_WITNESS_H

#include "proof/goal.h"
#include "proof/screen.h"

/* Tics count from the start of the demo, as GAMETIC does. */
typedef struct {
    int32_t score;        /* 0 unless the bug was in plain sight; otherwise, the more the plainer */
    int32_t tic;          /* of the first sighting */
    int32_t count;        /* of sightings */
    int32_t contrast_tic; /* at which a blocked plane moved after all, or a shielded monster died; or 0 */
    Glimpse where;
} Sighting;

typedef struct {
    const Goal *goal;
    Sighting sighting;
    Detector detector;
    int32_t followed;  /* the thing being watched since an incident, or NONE */
    int32_t since;     /* the tic of that incident */
    int32_t seen_tics; /* for which it has been seen */
    Fixed height;      /* of a blocked plane */
    Glimpse first;
    int32_t last_jump;
    bool was_still; /* for a while before that */
} Witness;

/* Becomes the world's listener, so it must not move. */
void witness_open(Witness *witness, const Goal *goal, World *world);
/* After each tic. */
void witness_look(Witness *witness, const World *world);
void witness_close(Witness *witness);

#endif
