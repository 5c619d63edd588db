/* A review as JSON, for the API and for `buglab demo --json`. */
#ifndef API_REVIEW_JSON_H
#define API_REVIEW_JSON_H

#include "review/review.h"

/* The review must have ended. */
void json_review(Buffer *out, const Review *review);
/* Of the game's tics `from` to `to`, both included. */
void json_hurts(Buffer *out, const Review *review, int32_t from, int32_t to);

#endif
