/* Counts the shots that monsters fire, those that come through walls, and the other bugs, while a game is played. */
#ifndef LIVE_TALLY_H
#define LIVE_TALLY_H

#include "analysis/incidents.h"

typedef enum { SHOT_UNCOUNTED, SHOT_FIRED, SHOT_THROUGH } ShotStage;

typedef struct {
    int32_t fired, through, hits;       /* monsters' projectiles; the last came through and then struck the player */
    int32_t found[INCIDENT_KIND_COUNT]; /* apart from fireballs */
    Point last_crossing;

    Detector detector;
    int32_t tic;
    IndexList shots; /* a ShotStage, by slot */
} Tally;

/* It must not move afterwards. */
void tally_open(Tally *tally);
void tally_close(Tally *tally);
/* Becomes the listener of a new world. The counts go on. */
void tally_listen(Tally *tally, World *world);
/* Call it after each tic. */
void tally_count(Tally *tally);

#endif
