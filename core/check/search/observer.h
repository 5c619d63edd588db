/* Watches one run, and sums up what it did to each plane and each thing. */
#ifndef CHECK_SEARCH_OBSERVER_H
#define CHECK_SEARCH_OBSERVER_H

#include "analysis/incidents.h"
#include "check/search/map_search.h"

/* One bug, however often the run showed it. */
typedef struct {
    FindingKind kind;
    Incident incident; /* the worst. Of a thing left hanging, `from` is its height and `to` the floor's */
    int32_t first_tic;
    Fixed size;           /* how far it jumped or hangs, or how far short the plane was stopped */
    Fixed goal;           /* of a blocked plane */
    bool is_jam;          /* the plane never got there, and that matters */
    int32_t others_alike; /* stuck monsters nearby that it stands for */
} Outcome;

typedef struct {
    int32_t sector;
    Plane plane;
    int32_t arrivals;
    Fixed lowest, highest;
    Fixed goal;      /* of its latest step */
    Fixed lost_goal; /* of the latest that was wrongly blocked */
    bool is_held;    /* it has not reached lost_goal since */
    bool has_moved;
    int32_t blocker; /* the latest thing that stopped it, rightly or not; or NONE */
} PlaneRecord;

typedef struct {
    int32_t thing, sector, outcome;
} Rider;

typedef struct {
    MapSearch *search;
    LIST(Outcome) outcomes;
    LIST(PlaneRecord) planes;
    IndexList lines_set_off; /* that started something, oldest first; each once */
    int32_t last_news;       /* the latest tic in which a plane did something that it had not done before */

    Detector detector;
    Listener to_detector;
    int32_t *plane_slots; /* by 2 * sector + plane: an index into planes, if the entry there agrees */
    LIST(Rider) riders;   /* the things whose floor has moved */
    int32_t *first_resident, *next_resident; /* the map's things, listed by the sector under them */
    int32_t guest;                           /* a thing that may be elsewhere than those lists say, or NONE */
} Observer;

void observer_open(Observer *observer, MapSearch *search);
/* Forgets everything, and listens to this world for those INCIDENT_BITs. */
void observer_attach(Observer *observer, World *world, uint32_t kinds);
/* Call it after each tic. */
void observer_digest(Observer *observer, const World *world);
/* Settles is_jam, once the run is over. */
void observer_conclude(Observer *observer, const World *world);
/* NULL if the plane has not tried to move. */
const PlaneRecord *observer_plane(const Observer *observer, int32_t sector, Plane plane);
void observer_close(Observer *observer);

#endif
