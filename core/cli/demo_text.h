/* The bugs of a demo, for a person to read. */
#ifndef CLI_DEMO_TEXT_H
#define CLI_DEMO_TEXT_H

#include "review/review.h"

/* The review must have ended. */
void print_review(Buffer *out, const Review *review);

#endif
