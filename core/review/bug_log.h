/* Listens to a game, and keeps each bug that happens and each hurt that a player takes. */
#ifndef REVIEW_BUG_LOG_H
#define REVIEW_BUG_LOG_H

#include "analysis/incidents.h"

enum { MAX_LOGGED_BUGS = 100000, MAX_LOGGED_HURTS = 1000000 };

typedef struct {
    Incident incident; /* its things are slots, which last only for that tic */
    LumpName map;
    int32_t tic, level_tic; /* the game's and the level's, before it ran */
    int32_t type, serial;   /* of the incident's thing */
    bool is_player;         /* alive, and no voodoo doll */
    bool is_corpse, was_in_view;
    bool flickers;  /* a snap of a thing that has flickered or will */
    int32_t tics;   /* that a block lasted */
    int32_t damage; /* to players */
    int32_t group;  /* see ranking.h */
} Bug;
typedef LIST(Bug) BugList;

enum { BY_FLOOR = -1, BY_CRUSHER = -2 };

typedef struct {
    int32_t tic, damage;
    int32_t cause; /* a type, BY_FLOOR or BY_CRUSHER */
    int32_t player;
    int32_t bug; /* or NONE */
    bool kills;
} Hurt;

/* Of one sector. */
typedef struct {
    int32_t bug; /* counted from 1; 0 for none */
    int32_t last_tic;
    bool is_plain; /* opening, or from afar */
} Jam;

typedef struct {
    BugList bugs;
    LIST(Hurt) hurts;
    bool is_full;

    /* Of the level in play. */
    Detector detector;
    IndexList crossings; /* the bug of each wall crossing, which the detector keeps in case it emerges */
    Jam *jams;
    int32_t first_bug;
    int32_t crushed; /* the thing that a crusher is about to hurt, or NONE */
} BugLog;

void bug_log_open(BugLog *log);
/* Call it before the first tic of each level. */
void bug_log_begin_level(BugLog *log, const World *world);
/* Call it before reading the bugs: it completes those of the level in play. */
void bug_log_end_level(BugLog *log);
Listener bug_log_listener(BugLog *log);
void bug_log_close(BugLog *log);

#endif
