/* What to do in a trial, and what was seen when it was done. */
#ifndef CHECK_SEARCH_PLAN_H
#define CHECK_SEARCH_PLAN_H

#include "check/search/trial.h"

typedef enum { PLAN_MOVER, PLAN_FLICKER, PLAN_BULLET, PLAN_FIREBALL, PLAN_STUCK, PLAN_WALK } PlanKind;

typedef struct {
    PlanKind kind;
    Mode mode;
    /* What the plan is about, or NONE for whatever the trigger disturbs. A multiplayer thing is spawned, and whoever
     * overlaps the thing is first killed or, if it is the player, moved. */
    int32_t thing;
    int32_t trigger;
    int32_t first; /* a trigger that runs its course beforehand, or a teleporter that takes the thing; or NONE */
    int32_t exit;  /* of that teleporter, or the thing itself if the exit is a line; or NONE */

    /* A latent finding: the blockmap is bent for the length of the trial, to be like this one around the thing. */
    Latency latency;
    Exposure exposure;
    int32_t stretched; /* the sector whose blockbox is made to reach the thing, or NONE */

    /* The player, or the monster that fires, is put at `stand`. One that teleports or walks goes there. */
    Point stand;
    int32_t heading;    /* in hundredths of a degree; for a walk, one of the DIRECTIONS, across `edge` */
    int32_t edge, lift; /* a line of that sector */
    int32_t shot;       /* the type of fireball */
    int32_t tic;        /* at which the mover is left, or the player sets about the flicker; 0 to run to the end */
} Plan;

typedef struct {
    Outcome outcome;
    Plan plan;
    int32_t thing;   /* in the map, or NONE */
    int32_t subject; /* what is at fault: that thing, a teleport exit or a line. NONE for fireballs */
    int32_t crossed; /* the line that moved the sector, if a carried thing set it off; or NONE */
} Sighting;
typedef LIST(Sighting) SightingList;

Plan plan_for(Mode mode, int32_t thing, int32_t trigger);
/* Starts a trial and brings a thing on stage. Returns its id there, or NONE if that game lacks it. */
int32_t stage_thing(MapSearch *search, Mode mode, int32_t thing);
/* Plays it in the search's trial, which is left at its end. Appends what was seen, if there is a list. */
void play(MapSearch *search, const Plan *plan, SightingList *seen);
/* The id that a map thing has in the latest trial. */
int32_t id_in_trial(const MapSearch *search, int32_t thing);
/* Appends the solid things that overlap one, and that play would take away. */
void find_shields(MapSearch *search, const World *world, int32_t id, IndexList *shields);

/* Orders sightings by cause, then kind, latency and blocked sector. */
int compare_sightings(const void *first, const void *second);

/* Whether its subject is a thing. */
static inline bool is_about_a_thing(FindingKind kind) {
    return kind <= FINDING_FLICKER || kind >= FINDING_STUCK;
}

/* Whether the bug needs its thing to walk, or be carried or sent, to a place that no thing of the map marks. */
bool has_travelled(const MapSearch *search, const Plan *plan);
bool runs_conveyors(const MapSearch *search, const Plan *plan);

#endif
