/* What the whole game adds to a world. The shared code reaches it only through hooks, which keeps calls running one way
 * and keeps monsters and weapons out of a program that needs only the laboratory. */
#ifndef SIM_WHOLE_GAME_H
#define SIM_WHOLE_GAME_H

#include "defs/map_info.h"
#include "map/senses.h"
#include "sim/random_uses.h"
#include "sim/specials/specials.h"

typedef struct GameHooks {
    /* States. `state` is the next of a chain of instant ones that began at `first`. */
    void (*act)(World *world, int32_t id, CodePointer action);
    bool (*has_looped)(World *world, int32_t first, int32_t steps, int32_t state);
    void (*lie_still)(World *world, int32_t id); /* each tic of a state that lasts for ever */
    void (*run_light)(World *world, int32_t index);

    /* Meetings, of the thing in the world's probe with another. */
    void (*ram)(World *world, int32_t other);
    void (*rip)(World *world, int32_t other);
    void (*collect)(World *world, int32_t item);

    /* Harm. The first gives what is left of the damage, and returns false if nothing more happens. */
    bool (*protect_player)(World *world, int32_t id, int32_t source, int32_t *damage);
    void (*react_to_damage)(World *world, int32_t id, int32_t source);
    void (*count_death)(World *world, int32_t id, int32_t source);
    void (*bleed_when_crushed)(World *world, int32_t id);
    void (*note_birth)(World *world, int32_t id); /* or a change of side; only with MBF's monsters */
    void (*note_removal)(World *world, int32_t id);

    void (*spawn_fog)(World *world, Fixed x, Fixed y, Fixed z);
    void (*stop_running)(World *world, const Player *player);
    void (*measure_view)(World *world, Player *player);
    /* Exits and lights. */
    void (*use_line)(World *world, const Line *line, const Special *special);
    void (*light_door)(World *world, const Mover *door, PlaneResult result);

    /* Each is told of an entry that lies past the end of the engine's array. */
    void (*overrun_special_lines)(World *world, int32_t line);
    void (*overrun_intercepts)(World *world, int32_t count, Fixed fraction, bool is_line);
} GameHooks;

enum { SPECIAL_LINES_LIMIT = 8, INTERCEPTS_LIMIT = 128 };

typedef enum { COOPERATIVE, DEATHMATCH, ALTDEATH } Contest;

typedef struct {
    bool is_netgame, respawns, no_monsters, is_shareware, has_secret_maps;
    uint8_t deathmatch;       /* a Contest, or a later number that plays as deathmatch with weapons that stay */
    uint32_t spechit_address; /* where the original game held its lines */
    int32_t dogs, friend_distance;
} GameOptions;

typedef enum { EXIT_NONE, EXIT_NORMAL, EXIT_SECRET } LevelExit;

/* Why a game cannot go on. In most cases the engine would crash or hang. */
typedef enum {
    FAULT_NONE,
    FAULT_MISSING_STATE,
    FAULT_WEAPON_LOOP,
    FAULT_ENDLESS_ACTIONS,
    FAULT_TOO_MANY_THINGS,
    FAULT_HEAPED_THINGS,
    FAULT_TOO_MANY_FORCES,
    FAULT_UNKNOWN_ITEM,
    FAULT_ITEM_FOR_MONSTER,
    FAULT_DIVISION_BY_ZERO,
    FAULT_NO_START,
    FAULT_FEW_DEATHMATCH_STARTS,
} Fault;

/* Oddities that play goes on after. */
enum { WARNING_STATE_CYCLE = 1, WARNING_MISPLACED_ACTION = 2, WARNING_LOST_STARTS = 4, WARNING_SPENT_LINE_EFFECT = 8 };

enum { MAX_DEATHMATCH_STARTS = 10, KEPT_CORPSES = 32, ITEM_QUEUE_SIZE = 128, FRESH_SLOTS = 7 };

typedef struct {
    int32_t map_thing, tic;
} TakenItem;

/* A player's latest, for the view to redden. Wounds this close together count as one, so that it never flashes three
 * times in a second. */
enum { WOUND_TICS = 12 };
typedef struct {
    int32_t tic, damage;
} Wound;

typedef struct GameState {
    GameOptions options;
    MapNumber map;
    const MapEntry *entry; /* in UMAPINFO, or NULL */
    const Senses *senses;
    int32_t tic;       /* since the game began, pauses and intermissions included */
    int32_t first_tic; /* from which homing rockets and random numbers count */
    uint32_t seeds[RANDOM_USE_COUNT];
    int32_t first_of_side[2]; /* see actors/sides.h */
    bool has_friends;         /* a thing other than a player has been one, so searches for them may find something */
    bool is_paused;
    LevelExit exit;
    Fault fault;
    int32_t fault_subject; /* a state, type or player, as the fault has it */
    uint32_t warnings;
    int32_t depth, actions; /* of the actions running inside one another; and all in this tic */

    /* What one engine function leaves for the next. */
    Fixed attack_range, bullet_slope;
    int32_t aimed_thing;
    int32_t impostor; /* the thing that passes for a player during A_LineEffect, and so keeps its kills; or NONE */
    struct {
        int32_t spot, source, damage, radius;
    } blast;
    Blockmap overrun_grid; /* the world's blockmap, once an overrun has changed its size or origin */

    int32_t total_kills, total_items, total_secrets;
    int32_t starts[MAX_PLAYERS]; /* in THINGS */
    bool has_dog[MAX_PLAYERS];
    int32_t corpses[KEPT_CORPSES], corpse_count;
    TakenItem taken_items[ITEM_QUEUE_SIZE];
    int32_t first_taken, taken_count;
    /* Freed slots that are used again first, latest first, as glibc does with the engine's memory. A dead player turns
     * towards whatever takes the slot of their killer. */
    int32_t fresh_slots[FRESH_SLOTS], fresh_slot_count;
    int32_t next_spawn_spot;
    bool skips_cube; /* as the final boss does every other time, on the easy skills */

    Wound wounds[MAX_PLAYERS];
    int32_t first_new_serial, first_new_id; /* see lasting_id; they never affect play */
} GameState;

static inline bool is_whole_game(const World *world) {
    return !IS_SMALL_BUILD && world->hooks;
}

/* From now on, a new thing's lasting id is one that no thing has had. */
static inline void begin_lasting_ids(World *world) {
    world->game->first_new_serial = world->state.next_serial;
    world->game->first_new_id = world->things.count;
}

/* The game uses slots again, so whoever follows things over many tics needs this instead. NONE stays NONE. */
static inline int32_t lasting_id(const World *world, int32_t slot) {
    if (!is_whole_game(world) || slot == NONE || !world->game->first_new_id)
        return slot;
    int32_t age = thing_of(world, slot)->serial - world->game->first_new_serial;
    return age < 0 ? slot : world->game->first_new_id + age;
}

static inline int32_t count_lasting_ids(const World *world) {
    return world->game->first_new_id + world->state.next_serial - world->game->first_new_serial;
}

/* NONE if its slot has been used again. */
static inline int32_t slot_with_lasting_id(const World *world, int32_t id) {
    if (id >= 0 && id < world->game->first_new_id)
        return lasting_id(world, id) == id ? id : NONE;
    int32_t slot = world->things.count - 1;
    while (slot != NONE && lasting_id(world, slot) != id)
        slot--;
    return slot;
}

/* For flags that the laboratory's definitions never give. */
static inline bool has_game_flag(const Thing *thing, uint32_t flags) {
    return !IS_SMALL_BUILD && thing->flags & flags;
}

static inline bool has_game_trait(const Thing *thing, uint32_t traits) {
    return !IS_SMALL_BUILD && thing->traits & traits;
}

static inline void raise_fault(World *world, Fault fault, int32_t subject) {
    if (!world->game->fault) {
        world->game->fault = fault;
        world->game->fault_subject = subject;
    }
}

static inline void take_exit(World *world, bool is_secret) {
    GameState *game = world->game;
    game->exit = is_secret && (game->map.episode || game->options.has_secret_maps) ? EXIT_SECRET : EXIT_NORMAL;
}

enum { MAX_ACTION_DEPTH = 400, MAX_ACTIONS_PER_TIC = 4000000 };

/* Far more than play makes, unless a patch breeds them without end. */
static inline int32_t most_things(const World *world) {
    return 100000 + 4 * world->level->things.count;
}

/* Things in a heap each check all the others, so a heap stalls play long before there are too many in all. */
static inline int32_t most_things_nearby(const World *world) {
    return 2000 + world->level->things.count;
}

/* Whether it may go ahead. */
static inline bool count_action(World *world, int32_t state) {
    GameState *game = world->game;
    if (game->depth == MAX_ACTION_DEPTH || ++game->actions > MAX_ACTIONS_PER_TIC)
        raise_fault(world, FAULT_ENDLESS_ACTIONS, state);
    if (world->things.count > most_things(world))
        raise_fault(world, FAULT_TOO_MANY_THINGS, state);
    return !game->fault;
}

/* Whether a state's action may run. If so, take one off the game's depth when it has. */
static inline bool begin_action(World *world, int32_t state) {
    bool may_run = count_action(world, state);
    world->game->depth += may_run;
    return may_run;
}

#endif
