/* A real game runs no timeline. So a scene's `plane` commands become switches, and what it kills at once lies dead. */
#ifndef LIVE_STAGING_H
#define LIVE_STAGING_H

#include "scene/scene.h"

/* The page reads it as five words. */
typedef struct {
    int32_t x, y;                   /* the player's start, in whole units: given, and changed if need be */
    int32_t switches, still_movers; /* sectors that `plane` moves: those that got a switch, and the rest */
    int32_t undead;                 /* killed at tic 0, but of a kind that has no dead decoration */
} Staging;

/* Appends the WAD of a compiled scene that holds its own map. Its blocks and its line 0 are the scene's. */
bool write_staged_map(Buffer *out, const Scene *scene, Staging *staging, Error *error);

#endif
