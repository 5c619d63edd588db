/* A few seconds of a reviewed demo, recorded as a scene is, so that all which examines a scene's run can examine it. */
#ifndef REVIEW_CLIP_H
#define REVIEW_CLIP_H

#include "replay/recording.h"
#include "review/review.h"

enum { MAX_CLIP_TICS = 60 * TICS_PER_SECOND };

/* Its parts point at one another, so it must not move. */
typedef struct {
    const Review *review;
    PlayedLevel *played; /* holds the level; its world is never played */
    int32_t first_tic, tics;
    TicSource source;
} Clip;

/* Up to that many tics from a tic of the game, within one level. The review must have kept checkpoints, and must
 * outlive it. Close it whether or not this succeeds. */
bool clip_open(Clip *clip, const Review *review, int32_t tic, int32_t tics, Error *error);
/* A new world that stands before the clip's first tic, exactly as it did in play. */
World *clip_start(const Clip *clip);
/* Gives a world another engine's versions of the rules behind the five bugs. All else stays, such as its random
 * numbers, so that it goes on as before until one of those rules matters. */
void take_bug_rules(World *world, Rules rules);
void clip_close(Clip *clip);

#endif
