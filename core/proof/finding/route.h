/* Finds the player a way on foot, through doors that open by hand, up lifts and through teleporters. */
#ifndef PROOF_FINDING_ROUTE_H
#define PROOF_FINDING_ROUTE_H

#include "sim/world.h"

enum { ROUTE_STEP = 16 }; /* in whole units; a longer step is a teleport */

typedef LIST(Point) Route;

typedef struct {
    /* Whether a place, whose floor is given, will do. */
    bool (*is_reached)(void *context, const World *world, Point place, Fixed floor);
    void *context;
} Destination;

/* Replaces the route with the shortest one from where the player stands. False if there is none nearby. */
bool find_route(Route *route, const World *world, Destination destination);
/* Whether the player could walk straight from one to the other, with no door to open and no drop on the way. */
bool is_straight_walk(const World *world, Point from, Point to);
/* Whether a door that the player can open is shut, just ahead on the way to that place. */
bool is_door_ahead(const World *world, Point place);

#endif
