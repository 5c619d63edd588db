/* The ways through a map: its zones, the jumps between them, and all that the player can set off from them. Lengths
 * are whole units. */
#ifndef CHECK_IMPACT_ROUTES_H
#define CHECK_IMPACT_ROUTES_H

#include "check/impact/zones.h"
#include "sim/specials/specials.h"

/* One of the places along a straight path. A path ends with a step whose distance is NONE. */
typedef struct {
    int32_t zone, sector, distance;
} PathStep;

/* The heights that an action takes a plane through. */
typedef struct {
    int32_t sector;
    Plane plane;
    int32_t low, high;
    bool rises;   /* to `high`, with whoever stands there */
    bool is_lift; /* so it rises only after it has been all the way down */
} PlaneMove;

typedef struct {
    Special special; /* its activation is BY_NOTHING for a death or a timer */
    int32_t line;    /* or NONE */
    int32_t boss;    /* the type whose deaths set it off, or NONE */
    int32_t line_type, tag;
    Span places;   /* in Routes.places: the zones on a line that is crossed, or in front of one that is shot */
    Span paths;    /* in Routes.steps: away from a line that is used */
    Span arrivals; /* in Routes.places: where a teleporter leads */
    LIST(PlaneMove) moves;
} MapAction;

typedef struct {
    MapSearch *search;
    Zones zones;
    LIST(MapAction) actions; /* the first is the map's timed doors */
    IndexList places;
    LIST(PathStep) steps;
    Span jumps;     /* in steps: each path goes from where a jump lands back over the gap */
    IndexList keys; /* things */
} Routes;

enum { WALKER_STEP = MAX_STEP / UNIT };

/* Everything but the actions' moves. False if the search's work ran out. Free them either way. */
bool routes_find(Routes *routes, MapSearch *search);
void routes_free(Routes *routes);
/* The KEY_BITS that a thing of that editor number gives. */
uint32_t key_given_by(int32_t editor_number);

#endif
