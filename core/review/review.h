/* Plays a demo to its end, and keeps what happened in it. */
#ifndef REVIEW_REVIEW_H
#define REVIEW_REVIEW_H

#include "game/playback.h"
#include "review/checkpoints.h"
#include "review/ranking.h"

typedef enum { VISIT_UNFINISHED, VISIT_EXITED, VISIT_RESTARTED } VisitEnd;

typedef struct {
    int32_t tic, tics;
} Pause;

/* One stay in a level. Its tics are the game's. */
typedef struct {
    MapNumber map;
    int32_t first_tic, tics;
    VisitEnd end;
    int32_t death_tic; /* from which every player has been dead, or NONE */
    LIST(Pause) pauses;
} Visit;

/* Its parts point at one another, so it must not move. */
typedef struct {
    Playback playback;
    BugLog log;
    LIST(Visit) visits;
    bool keeps_checkpoints; /* which clips need; set it before playing */
    Checkpoints checkpoints;

    /* Once the playback has ended. */
    BugGroups groups;
    Error fault; /* why it ended early, if it did */
} Review;

/* As playback_open. */
bool review_open(Review *review, NamedFile demo, const NamedFile *files, int32_t file_count, int32_t complevel,
                 Error *error);
/* Plays that many more tics, or to the end. */
void review_play(Review *review, int32_t tics);
void review_close(Review *review);

/* The visit that holds the tic; or else the next; or else the last. NULL if no tic has been played. */
const Visit *visit_at(const Review *review, int32_t tic);
/* The level's own clock at one of the game's tics. */
int32_t level_tic_of(const Visit *visit, int32_t tic);

#endif
