/* Places from which the player can set off a line, or look at something. */
#ifndef PROOF_FINDING_STANCES_H
#define PROOF_FINDING_STANCES_H

#include "proof/finding/spotter.h"

typedef struct {
    Point place;  /* in whole units, so that the player can start there */
    Point aim;    /* what the player faces */
    int32_t line; /* or NONE */
    Point across; /* where to walk to, if the line is set off by walking */
    int32_t merit;
    int32_t recipe;
} Stance;
typedef LIST(Stance) Stances;

/* What the player would like to have in view. */
typedef struct {
    Place sights[MOST_SIGHTS];
    int32_t count;
    const bool *is_walked;
} Outlook;

Outlook outlook_on_fault(const Spotter *spotter, const World *world);
Outlook outlook_on_thing(const Spotter *spotter, const Thing *thing);

/* Each appends its best few, and gives the later ones less merit so that others get a turn. */
void add_stances_at_line(Stances *stances, const World *world, int32_t index, const Outlook *outlook);
void add_viewpoints(Stances *stances, const World *world, const Outlook *outlook);
/* The best first. */
void sort_stances(Stances *stances);
/* The first of the sights that a player on that floor would see well by facing it, or NONE. */
int32_t sight_from(const World *world, Point place, Fixed floor, const Outlook *outlook);

/* Where to face so that something low is clear of the pistol. */
Point aim_beside(Point place, Point sight);

static inline Point beneath(Place place) {
    return (Point){place.x, place.y};
}

#endif
