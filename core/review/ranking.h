/* Puts repeats of a bug together, and what mattered first. */
#ifndef REVIEW_RANKING_H
#define REVIEW_RANKING_H

#include "review/bug_log.h"

typedef enum {
    WEIGHT_UNNOTICED,
    WEIGHT_NOTICEABLE, /* in a player's view, or it came out of the wall, or it kept a mover still for long */
    WEIGHT_FELT,       /* it hurt or hindered a player */
} Weight;

typedef struct {
    IndexList bugs; /* by time; of those of one thing on one tic, only one */
    int32_t chief;  /* the one that mattered most */
    int64_t importance;
} BugGroup;
typedef LIST(BugGroup) BugGroups;

Weight weight_of(const Bug *bug);
/* The groups begin zeroed. It sets each bug's `group`. */
void rank_bugs(BugList *bugs, BugGroups *groups);
void groups_free(BugGroups *groups);

#endif
