/* A demo holds only key presses, so with the wrong files it still plays, and tells of things that never happened. This
 * looks for the signs of that. */
#ifndef REVIEW_DOUBT_H
#define REVIEW_DOUBT_H

#include "review/review.h"

enum { MAX_CAUSES = 6 };

typedef struct {
    int32_t tic; /* the first that no later exit vouches for */
    Buffer sign; /* a sentence */
    const char *causes[MAX_CAUSES];
    int32_t cause_count;
} Doubt;

/* For a review that has ended. If there is a doubt, free its sign. */
bool find_doubt(const Review *review, Doubt *doubt);

#endif
