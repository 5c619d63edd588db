/* The changing state of a level. A world is a value: it holds indices, not pointers, and copies run on their own. */
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "defs/laboratory.h"
#include "map/level.h"
#include "math/angle.h"
#include "sim/events.h"
#include "sim/game_rules.h"
#include "sim/mover.h"
#include "sim/player.h"
#include "sim/rules.h"
#include "sim/table.h"

/* The page's first download is compiled with LABORATORY_ONLY. It loses what only the whole game asks for, and the
 * short cuts that only long runs repay. */
#ifdef LABORATORY_ONLY
enum { IS_SMALL_BUILD = true };
#else
enum { IS_SMALL_BUILD = false };
#endif

enum { SKILL_BABY = 1, SKILL_EASY = 2, SKILL_NIGHTMARE = 5 };

typedef struct {
    Rules rules;
    int32_t skill; /* 1 to 5 */
    bool fast;
    bool multiplayer_things; /* also spawns them, which no single-player game does */
    const Defs *defs;        /* NULL for the laboratory's own */
} Settings;

/* A thing's id is its slot. A slot is used again only once the thing is gone and nothing refers to it. */
typedef struct {
    Fixed x, y, radius;
    uint32_t flags;
    int32_t block_next, block_previous, block; /* its place in a block's list; block is NONE if it has none */
    Fixed z, height;
    Fixed floor, ceiling, dropoff; /* remembered from its last check, so possibly stale */
    Fixed dx, dy, dz;
    int32_t sector; /* under its centre */
    int32_t type;   /* NONE for a THINGS entry that did not spawn */
    bool exists;
    bool crosses_lines; /* if not, only the sector under its centre can matter to its heights */
    bool is_displaced;  /* it was moved without being linked again, so `sector` and `crosses_lines` may be wrong */
    int8_t player;      /* whose body or voodoo doll it is, or NONE */
    int32_t health;
    Angle angle;
    int32_t state, tics, tics_from; /* `tics` is as it stood before the tic `tics_from`: see thinkers.h */
    int32_t thinker;
    int32_t target, tracer, last_enemy; /* each with a reference, or NONE; a projectile's target is its shooter */
    int32_t references;
    int32_t serial; /* counts every thing of the level, in order of creation */
    int32_t first_touch;
    Point home;                       /* where it respawns */
    int32_t map_thing;                /* its entry in THINGS, or NONE */
    int32_t sight_hint;               /* see physics/sight.c; it never affects a result */
    uint32_t traits;                  /* its type's, until play changes them */
    int32_t side_next, side_previous; /* see actors/sides.h */
    int32_t linked_subsector;         /* while it is displaced; only MBF's sight asks */
    Fixed friction, grip;             /* what Boom's floors last gave a player's body; 0 for the usual */
    int16_t reaction_time, threshold, move_count, backing_count, pursuit_count;
    uint8_t side;
    uint8_t move_direction, last_look, gear;
} Thing;

typedef struct {
    Fixed floor, ceiling;
    int32_t floor_texture;
    int32_t movers[2]; /* by Plane; vanilla counts the sector as busy if it has either */
    int32_t first_touch;
    int32_t noisemaker; /* the last thing heard here, with a reference; or NONE */
    int16_t light;
    bool has_sky;
    SectorType type;
} SectorState;

/* What Boom's line types add to a sector. */
typedef struct {
    int32_t water;        /* the sector whose planes are its false floor and ceiling, or NONE */
    Fixed friction, grip; /* if its type lets them count */
    int32_t staircase;    /* see Mover */
} BoomSector;

/* A frame whose A_LineEffect has been spent or reversed. */
typedef struct {
    int32_t state, line_type;
} ChangedEffect;

/* One thing overlapping one sector, in the lists of both. */
typedef struct {
    int32_t thing, sector;
    int32_t next_of_thing, next_in_sector, previous_in_sector;
    uint32_t serial; /* counts the level's touches from 1; 0 once it has ended */
} Touch;

/* The latest check of a position. The engine has only one, so a check that starts inside another overwrites it. */
typedef struct {
    int32_t id;
    Fixed x, y;
    Box box;
    bool measures_only; /* a height clip, which throws the verdict away */
    bool has_headroom;  /* between the floor and ceiling found, whatever the thing's own height above the floor */
    bool has_leapt;     /* a dog, off a ledge */
    bool was_overwritten;

    /* As far as the check got. */
    int32_t sector;
    Fixed floor, ceiling, dropoff;
    int32_t floor_line, ceiling_line;
    int32_t last_line; /* the later of those two, or a wall: what MBF's things bounce off */
    int32_t blocking_thing, blocking_line;
} Probe;

/* The latest scan of the things near a moving sector. */
typedef struct {
    int32_t sector;
    bool crushes;
    int32_t blocker;
} SectorScan;

typedef struct {
    int32_t tic;     /* tics run so far */
    int32_t running; /* the first thinker that has yet to count this tic */
    uint8_t random_index;
    bool guessed_texture_height;                /* a line of type 30 or 96 met a texture of unknown height */
    bool has_boom_types, has_water;             /* see specials/forces.h */
    bool has_floor_effects;                     /* so even things that nothing else finds need touch lists */
    bool is_on_ground;                          /* the player who last moved; the engine has one flag for all */
    int32_t free_thing, free_mover, free_touch; /* the first of each chain of unused slots */
    int32_t next_serial, gone_thinkers;
    uint32_t touch_serial;
    int32_t staircase_serial, forces_thinker;
    Probe probe;
    SectorScan scan;
    Player players[MAX_PLAYERS];
} WorldState;

typedef struct World {
    const Level *level;
    const Blockmap *blockmap;
    const Defs *defs;
    Settings settings;
    Listener listener; /* set it freely; not copied */

    /* What is used most comes first, where WebAssembly needs only one byte for its offset. */
    struct Scratch *scratch;
    POOL(Thing) things;
    TABLE(SectorState) sectors;
    WorldState state;
    POOL(Mover) movers;
    TABLE(Light) lights;
    TABLE(Force) forces;
    TABLE(BoomSector) boom_sectors; /* empty without Boom's types */
    TABLE(uint16_t) line_specials;  /* 0 once spent */
    TABLE(int32_t) block_things;    /* by block: the thing most recently linked there */
    TABLE(Touch) touches;
    TABLE(int32_t) teleport_exits;    /* in order of creation, each with a reference */
    TABLE(int32_t) spawn_spots;       /* the same, for the final boss's cubes */
    TABLE(int32_t) deathmatch_starts; /* in THINGS */
    TABLE(ChangedEffect) changed_effects;
    TABLE(int32_t) thinkers; /* see thinkers.h */
    BitSet awake, alarms;

    /* What only the whole game has (sim/whole_game.h). All are zero in the laboratory. */
    GameRules game_rules;
    const struct GameHooks *hooks;
    struct GameState *game;

    IndexSet changed_things, changed_sectors; /* a superset of those changed since whoever reports last cleared them */
} World;

/* A world with its sectors and lines but no things. The level, the blockmap (NULL for the level's own) and the
 * definitions must outlive it. */
World *world_open(const Level *level, const Blockmap *blockmap, Settings settings);
World *world_copy(const World *world);
/* Makes a copy equal again to the world it was copied from, which must not have changed since.
 * Costs only what the copy changed. */
void world_rewind(World *copy, const World *original);
/* For a copy of `middle`, itself a copy of `original`: makes both equal to the original again. */
void world_rewind_both(World *copy, World *middle, const World *original);
void world_free(World *world);

static inline const Defs *defs_of(Settings settings) {
    return settings.defs ? settings.defs : &laboratory;
}

static inline bool has_rule(const World *world, Rules rule) {
    return world->settings.rules & (IS_SMALL_BUILD ? rule & RULES_OF_PLAIN_SCENES : rule);
}

static inline bool has_game_rule(const World *world, GameRules rule) {
    return !IS_SMALL_BUILD && world->game_rules & rule;
}

static inline bool has_boom_types(const World *world) {
    return !IS_SMALL_BUILD && world->state.has_boom_types;
}

static inline bool has_fast_monsters(const World *world) {
    return world->settings.fast || world->settings.skill == SKILL_NIGHTMARE;
}

static inline const Thing *thing_of(const World *world, int32_t id) {
    return POOL_AT(world->things, id);
}

/* NULL for NONE. */
static inline const Thing *thing_if_any(const World *world, int32_t id) {
    return id == NONE ? NULL : thing_of(world, id);
}

static inline bool thing_exists(const World *world, int32_t id) {
    return id >= 0 && id < world->things.count && thing_of(world, id)->exists;
}

/* The body at the last player 1 start, or NONE. */
static inline int32_t first_player(const World *world) {
    return world->state.players[0].body;
}

static inline const ThingType *type_of(const World *world, const Thing *thing) {
    return &world->defs->types[thing->type];
}

static inline const Mover *mover_of(const World *world, int32_t index) {
    return POOL_AT(world->movers, index);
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
