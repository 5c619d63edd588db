/* What is in plain sight: on the original's screen above its status bar, and behind no wall, thing or weapon. */
#ifndef PROOF_SCREEN_H
#define PROOF_SCREEN_H

#include "sim/world.h"

typedef struct {
    Fixed x, y, z;
} Place;

typedef struct {
    bool is_seen;
    bool was_hidden; /* a moment before; left for a caller to set */
    int32_t depth;   /* whole units ahead of the player */
    int32_t across;  /* in hundredths of the way from the middle of the screen to its right edge */
    int32_t up;      /* on the same scale */
} Glimpse;

/* Of something small at that place. The thing `ignored`, which may be NONE, hides nothing. */
Glimpse glimpse_of_place(const World *world, Place place, int32_t ignored);
/* Of a thing, if its feet were at that height. */
Place middle_of_thing(const World *world, int32_t id, Fixed z);
Glimpse glimpse_of_thing(const World *world, int32_t id, Fixed z);
/* Those of a sector's floor or ceiling whose middles are seen. */
int32_t count_seen_edges(const World *world, int32_t sector, Plane plane);

#endif
