/* The changing state of a level. A world is a value: it holds indices, not pointers, and copies run on their own. */
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "map/level.h"
#include "math/angle.h"
#include "sim/events.h"
#include "sim/mover.h"
#include "sim/rules.h"
#include "sim/table.h"

typedef struct {
    Rules rules;
    int32_t skill; /* 1 to 5 */
    bool fast;
    bool multiplayer_things; /* also spawns them, which no single-player game does */
} Settings;

typedef struct {
    Fixed x, y, z, radius, height;
    uint32_t flags;
    int32_t block, block_next, block_previous; /* its place in a block's list; block is NONE if it has none */
    Fixed floor, ceiling, dropoff;             /* remembered from its last check, so possibly stale */
    Fixed dx, dy, dz;
    int32_t sector; /* under its centre */
    int32_t type;   /* in Level.thing_types; NONE for a THINGS entry that did not spawn */
    int32_t health;
    Angle angle;
    int32_t shooter;
    int32_t turn; /* in World.turns */
    int32_t first_touch;
    Point home; /* where it spawned */
    uint8_t gear;
    uint8_t frozen_tics; /* a player's input is ignored after a teleport */
    bool crosses_lines;  /* if not, only the sector under its centre can matter to its heights */
    bool exists;
} Thing;

typedef struct {
    Fixed floor, ceiling;
    int32_t floor_texture;
    int32_t movers[2]; /* by Plane; vanilla counts the sector as busy if it has either */
    int32_t first_touch;
} SectorState;

/* One thing overlapping one sector, in the lists of both. */
typedef struct {
    int32_t thing, sector;
    int32_t next_of_thing, next_in_sector, previous_in_sector;
} Touch;

typedef struct {
    int32_t tic;    /* tics run so far */
    int32_t player; /* the body at the last player 1 start, or NONE */
    int8_t forward, sideways;
    bool player_is_dead;
    bool guessed_texture_height; /* a line of type 30 or 96 met a texture of unknown height */
    int32_t free_touch;
} WorldState;

typedef struct World {
    const Level *level;
    const Blockmap *blockmap;
    Settings settings;
    Listener listener; /* set it freely; not copied */

    WorldState state;
    TABLE(Thing) things; /* by id */
    TABLE(SectorState) sectors;
    TABLE(uint8_t) line_specials; /* 0 once spent, and for types that Doom lacks */
    TABLE(int32_t) block_things;  /* by block: the thing most recently linked there */
    TABLE(Touch) touches;
    TABLE(Mover) movers;
    TABLE(int32_t) turns; /* the thinker list, in order of creation: a thing, or ~mover */
    BitSet awake;         /* by turn; the rest would do nothing */

    IndexSet changed_things, changed_sectors; /* a superset of those changed since whoever reports last cleared them */
    struct Scratch *scratch;
} World;

/* The level and blockmap (NULL for the level's own) must outlive the world. */
World *world_create(const Level *level, const Blockmap *blockmap, Settings settings);
World *world_copy(const World *world);
/* Makes a copy equal again to the world it was copied from, which must not have changed since.
 * Costs only what the copy changed. */
void world_rewind(World *copy, const World *original);
void world_free(World *world);

/* P_Ticker */
void world_tic(World *world);
/* Whether further tics without input would change nothing but the clock. */
bool world_is_at_rest(const World *world);

static inline bool has_rule(const World *world, Rules rule) {
    return world->settings.rules & rule;
}

static inline bool thing_exists(const World *world, int32_t id) {
    return id >= 0 && id < world->things.count && world->things.items[id].exists;
}

static inline const Thing *thing_of(const World *world, int32_t id) {
    return &world->things.items[id];
}

static inline const ThingType *type_of(const World *world, const Thing *thing) {
    return &world->level->thing_types[thing->type];
}

static inline const SectorState *sector_of(const World *world, int32_t sector) {
    return &world->sectors.items[sector];
}

static inline const Line *line_of(const World *world, int32_t line) {
    return &world->level->lines.items[line];
}

typedef enum {
    STATUS_EXPLODED,
    STATUS_REMOVED,
    STATUS_GIBS,
    STATUS_CORPSE,
    STATUS_FLYING,
    STATUS_ALIVE,
    STATUS_SOLID,
    STATUS_LOOSE,
} ThingStatus;

ThingStatus thing_status(const Thing *thing);

#endif
