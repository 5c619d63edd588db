/* Cuts a bug out of a demo, as a scene that needs no file. */
#ifndef REVIEW_CUT_OUT_H
#define REVIEW_CUT_OUT_H

#include "review/review.h"

/* Appends the scene only if the bug happens in it. The review must have kept checkpoints. */
bool review_cut_out(const Review *review, int32_t bug, Buffer *scene, Error *error);

#endif
