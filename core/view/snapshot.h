/* One moment of a world, reduced to what can be seen. Each record is whole words, so that the page can write them too.
 */
#ifndef VIEW_SNAPSHOT_H
#define VIEW_SNAPSHOT_H

#include "sim/world.h"

typedef struct {
    Fixed floor, ceiling;
    int32_t floor_texture; /* the sector whose floor flat it shows */
    int32_t light;         /* in the whole game */
} SeenSector;

/* What a state of the whole game shows. With no sprite, it shows nothing. */
typedef struct {
    SpriteName sprite;
    char frame;
    bool is_bright, is_shadow;
    uint8_t figure; /* a Figure, in case the sprite is missing */
} Pose;

typedef struct {
    int32_t id, type;
    int32_t status; /* a ThingStatus */
    Fixed x, y, z, radius, height;
    Angle angle;
    Pose pose; /* in the whole game */
} SeenThing;

/* The player through whose eyes the whole game is seen. */
typedef struct {
    int32_t body;
    Fixed eye_z, weapon_x, weapon_y;
    int32_t health, armour, ammo; /* the last is NONE for a weapon that needs none */
    int32_t pain;                 /* in hundredths of red */
    Pose weapon[LAYER_COUNT];
} Viewer;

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
    bool is_whole_game; /* so it has poses, lights and a viewer, and its surfaces move */
    Viewer viewer;
    LIST(SeenSector) sectors; /* one for each of the level's */
    LIST(SeenThing) things;
    LIST(Effect) effects;
} Snapshot;

/* Replaces all but the effects, which come from listening. */
void snapshot_take(Snapshot *snapshot, const World *world);
/* Replaces everything with what game_view_words gave. */
void snapshot_read_game(Snapshot *snapshot, const int32_t *words);
void snapshot_free(Snapshot *snapshot);

static inline bool is_viewer(const Snapshot *snapshot, int32_t id) {
    return snapshot->is_whole_game && id != NONE && id == snapshot->viewer.body;
}

#define EFFECT_EVENTS (EVENT_BIT(EVENT_TRACE_ENDED) | EVENT_BIT(EVENT_MISSILE_ENDED) | EVENT_BIT(EVENT_TELEPORTED))
/* Adds whatever the event leaves to be seen from the snapshot's tic on. */
void snapshot_hear(Snapshot *snapshot, const World *world, const Event *event);

#endif
