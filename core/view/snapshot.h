/* One moment of a world, reduced to what can be seen. Every field is 32 bits, so that the page can write them too. */
#ifndef VIEW_SNAPSHOT_H
#define VIEW_SNAPSHOT_H

#include "sim/world.h"

typedef struct {
    Fixed floor, ceiling;
    int32_t floor_texture; /* the sector whose floor flat it shows */
} SeenSector;

typedef struct {
    int32_t id, type;
    int32_t status; /* a ThingStatus */
    Fixed x, y, z, radius, height;
    Angle angle;
} SeenThing;

/* The simulation has no such things: it only reports where they would appear. */
typedef enum { EFFECT_PUFF, EFFECT_BLOOD, EFFECT_EXPLOSION, EFFECT_FOG } EffectKind;
enum { LONGEST_EFFECT_TICS = 72 };

typedef struct {
    int32_t kind; /* an EffectKind */
    int32_t type; /* of the projectile that exploded */
    int32_t tic;  /* the first on which it shows */
    Fixed x, y, z;
} Effect;

/* Ready when zeroed. */
typedef struct {
    const Defs *defs; /* the world's; NULL for the laboratory's own */
    int32_t tic;
    LIST(SeenSector) sectors; /* one for each of the level's */
    LIST(SeenThing) things;
    LIST(Effect) effects;
} Snapshot;

/* Replaces all but the effects, which come from listening. */
void snapshot_take(Snapshot *snapshot, const World *world);
void snapshot_free(Snapshot *snapshot);

#define EFFECT_EVENTS (EVENT_BIT(EVENT_TRACE_ENDED) | EVENT_BIT(EVENT_MISSILE_ENDED) | EVENT_BIT(EVENT_TELEPORTED))
/* Adds whatever the event leaves to be seen from the snapshot's tic on. */
void snapshot_hear(Snapshot *snapshot, const World *world, const Event *event);

#endif
