/* What the search for a demo needs to know of a finding. It holds nothing of the checker's own. */
#ifndef PROOF_FINDING_BRIEF_H
#define PROOF_FINDING_BRIEF_H

#include "check/check.h"
#include "proof/goal.h"

/* One way in which the checker brought the fault about. Things are entries of THINGS. */
typedef struct {
    IndexList victims;     /* things that must be dead or gone */
    IndexList first_lines; /* any one of them is set off beforehand, and runs its course */
    bool kills_boss;       /* whose death moves a sector */
    bool awaits_arrival;   /* the thing must walk, teleport or be carried to the spot */
    IndexList entrances;   /* the teleporters that take it there */
    IndexList lines;       /* any one of them brings the fault on; none if it comes by itself */
    int32_t tics;          /* that the fault took to show */
    int32_t shooter;       /* of a fireball */
    Point stand;           /* from which a shot is fired */
    Angle heading;
    Point spot; /* of the fault */
} Recipe;

typedef struct {
    FindingKind kind;
    /* Its thing is NONE if any that arrives at the spot will do. Its kind is INCIDENT_KIND_COUNT for a stuck monster.
     */
    Goal goal;
    int32_t line; /* that bullets misplace */
    bool is_jam;
    bool needs_monsters;
    Engine engine;
    int32_t skill;
    LIST(Recipe) recipes; /* the plainest first */
    bool *is_walked;      /* by sector: the player may well get there in play */
    Buffer key, title, message;
} Brief;

static inline bool is_about_shots(const Goal *goal) {
    return is_about_bullets(goal->kind) || goal->kind == INCIDENT_FIREBALL;
}

/* An error says why the finding can have no demo. Free it either way. */
bool brief_open(Brief *brief, Check *check, int32_t finding, Error *error);
void brief_free(Brief *brief);

#endif
