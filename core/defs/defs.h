/* Definitions: the states, types of thing, weapons and amounts that a world is played with. They are data, apart from
 * any level. doom.h has the game's, laboratory.h the laboratory's, and a DEHACKED patch edits a copy. */
#ifndef DEFS_DEFS_H
#define DEFS_DEFS_H

#include "base/memory.h"
#include "defs/code_pointers.h"
#include "math/fixed.h"

/* The low 26 have the engine's values. Its names follow where ours differ. */
enum {
    THING_COLLECTABLE = 1 << 0, /* MF_SPECIAL */
    THING_SOLID = 1 << 1,
    THING_SHOOTABLE = 1 << 2,
    THING_NO_SECTOR = 1 << 3,   /* invisible, and in no touch list */
    THING_NO_BLOCKMAP = 1 << 4, /* nothing finds it, moving sectors included */
    THING_AMBUSH = 1 << 5,
    THING_JUST_HIT = 1 << 6,
    THING_JUST_ATTACKED = 1 << 7,
    THING_HANGS = 1 << 8, /* MF_SPAWNCEILING */
    THING_NO_GRAVITY = 1 << 9,
    THING_DROPOFF = 1 << 10,  /* may move off a ledge */
    THING_COLLECTS = 1 << 11, /* MF_PICKUP */
    THING_NO_CLIP = 1 << 12,
    THING_FLOATS = 1 << 14,
    THING_IGNORES_STEPS = 1 << 15, /* MF_TELEPORT */
    THING_MISSILE = 1 << 16,
    THING_DROPPED = 1 << 17,
    THING_SHADOW = 1 << 18,
    THING_NO_BLOOD = 1 << 19,
    THING_CORPSE = 1 << 20,
    THING_CHANGING_HEIGHT = 1 << 21, /* MF_INFLOAT */
    THING_COUNTS_AS_KILL = 1 << 22,
    THING_COUNTS_AS_ITEM = 1 << 23,
    THING_CHARGING = 1 << 24, /* MF_SKULLFLY */
    THING_NOT_IN_DEATHMATCH = 1 << 25,
    DOOM_FLAGS = (1 << 26) - 1,
    /* Gained in play. */
    THING_SENTIENT = 1 << 26, /* alive, and of a type that can chase */
    THING_FALLING = 1 << 27,  /* being tipped off a ledge by torque */
    THING_EXPLODED = 1 << 28,
    /* MBF's, which earlier engines take away as a thing spawns. */
    THING_TOUCHY = 1 << 29, /* dies when touched */
    THING_FRIEND = 1 << 30,
};
#define THING_BOUNCES (1U << 31)
#define MBF_FLAGS (THING_TOUCHY | THING_FRIEND | THING_BOUNCES)

/* What Doom does for particular types. The first 19 are MBF21's thing flags. */
enum {
    TRAIT_LOW_GRAVITY = 1 << 0,
    TRAIT_SHORT_MISSILE_RANGE = 1 << 1,
    TRAIT_NEVER_TARGETED = 1 << 2,
    TRAIT_IGNORES_BLASTS = 1 << 3,
    TRAIT_BLASTS_EVERYTHING = 1 << 4,
    TRAIT_FIRES_OFTEN = 1 << 5,
    TRAIT_HALVES_RANGE = 1 << 6,
    TRAIT_CHANGES_TARGET_FREELY = 1 << 7,
    TRAIT_PREFERS_MELEE = 1 << 8,
    TRAIT_BOSS = 1 << 9,
    TRAIT_MAP07_FIRST_BOSS = 1 << 10,
    TRAIT_MAP07_SECOND_BOSS = 1 << 11,
    TRAIT_E1M8_BOSS = 1 << 12,
    TRAIT_E2M8_BOSS = 1 << 13,
    TRAIT_E3M8_BOSS = 1 << 14,
    TRAIT_E4M6_BOSS = 1 << 15,
    TRAIT_E4M8_BOSS = 1 << 16,
    TRAIT_RIPS = 1 << 17,
    MBF21_TRAITS = (1 << 19) - 1,
    /* Three of a patch's `Bits` that change only looks, though an action can test them. */
    TRAIT_LOOKS_SHIFT = 19,
    TRAITS_OF_LOOKS = 7 << TRAIT_LOOKS_SHIFT,
    /* Gained in play. */
    TRAIT_ARMED = 1 << 22,   /* it has lain still, so a touch can set it off */
    TRAIT_CARRIED = 1 << 23, /* by a conveyor or wind, since it last moved */
    TRAIT_INERT = 1 << 28,   /* never moves, whatever its momentum */
    TRAIT_WEIGHTLESS_CORPSE = 1 << 29,
    TRAIT_NO_TRIGGERS = 1 << 30, /* crosses special lines without effect */
};

/* A patch's `Bits` and `MBF21 Bits`, as we keep them. */
typedef struct {
    uint32_t flags, traits;
} Flags;

static inline Flags flags_of_bits(uint32_t bits, uint32_t mbf21_bits) {
    uint32_t looks = (bits >> 26 & 3) | (bits >> 31) << 2;
    return (Flags){(bits & (DOOM_FLAGS | THING_FRIEND)) | (bits >> 28 & 1 ? THING_TOUCHY : 0) |
                       (bits >> 29 & 1 ? THING_BOUNCES : 0),
                   (mbf21_bits & MBF21_TRAITS) | looks << TRAIT_LOOKS_SHIFT};
}

enum { NO_STATE = 0, FOR_EVER = -1, ARGUMENT_COUNT = 8 };

/* Of one of MBF21's actions. */
typedef struct {
    int32_t values[ARGUMENT_COUNT];
    uint8_t given; /* a bit for each that a patch set */
} Arguments;

enum { SPRITE_LETTERS = 4, FRAME_IS_BRIGHT = 0x8000 };

typedef struct {
    char letters[SPRITE_LETTERS];
} SpriteName;

typedef struct {
    int32_t sprite; /* which decides what a pick-up gives */
    int32_t tics, next;
    uint8_t action;     /* a CodePointer */
    bool can_be_faster; /* with fast monsters it lasts half as long */
    uint16_t frame;     /* which of the sprite's pictures shows, from 0, and perhaps FRAME_IS_BRIGHT */
    int32_t misc[2];    /* a weapon's place on the screen, unless the first is 0; or what an action of MBF's takes */
    int32_t arguments;  /* in Defs.arguments, whose first is all 0 */
} State;

enum { TYPE_PLAYER };
enum { MELEE_RANGE = 64 * UNIT };
enum { OWN_GROUP = 0, NO_GROUP = -1 };

typedef struct {
    const char *name; /* in the laboratory: lower case, with hyphens; a projectile's is its kind in scripts */
    uint32_t flags, traits;
    int32_t editor_number; /* 0 or less for none */
    int32_t health;
    Fixed radius, height;
    int32_t mass;
    int32_t speed, fast_speed; /* a Fixed for a projectile, whole units for a walker; the second may be NONE */
    int32_t damage;
    int32_t drops; /* a type, or NONE */
    int32_t reaction_time, pain_chance;
    Fixed melee_range;
    int32_t spawn_state, see_state, pain_state, melee_state, missile_state, death_state, gory_death_state, raise_state;
    int32_t see_sound, death_sound, active_sound; /* choosing some of these draws a random number */
    int32_t infighting_group, projectile_group, splash_group;
} ThingType;

typedef enum { AMMO_BULLETS, AMMO_SHELLS, AMMO_CELLS, AMMO_ROCKETS, AMMO_COUNT, NO_AMMO = 7 } AmmoKind;

typedef struct {
    int32_t maximum, per_clip;
} Ammo;

typedef enum {
    WEAPON_FIST,
    WEAPON_PISTOL,
    WEAPON_SHOTGUN,
    WEAPON_CHAINGUN,
    WEAPON_LAUNCHER,
    WEAPON_PLASMA,
    WEAPON_BFG,
    WEAPON_CHAINSAW,
    WEAPON_SUPER_SHOTGUN,
    WEAPON_COUNT
} WeaponKind;

enum {
    WEAPON_NO_THRUST = 1,
    WEAPON_SILENT = 2,
    WEAPON_NO_AUTOFIRE = 4,
    WEAPON_FRIGHTENS = 8,       /* monsters may back away from it */
    WEAPON_GIVES_WAY = 16,      /* to a better one, when ammunition for that is found */
    WEAPON_NOT_SWITCHED_TO = 32 /* on such a find */
};

typedef struct {
    int32_t ammo; /* an AmmoKind */
    int32_t raise_state, lower_state, ready_state, attack_state, flash_state;
    uint32_t flags;
    int32_t per_shot;    /* only MBF21 asks */
    bool has_own_amount; /* a patch set it, so Doom's own actions spend it too */
} Weapon;

/* A patch's `Misc` block. */
typedef struct {
    int32_t initial_health, initial_bullets, max_health, max_armour, green_armour_class, blue_armour_class;
    int32_t max_soulsphere, soulsphere_health, megasphere_health, bfg_cells;
    bool monsters_infight, has_max_health;
} Amounts;

enum { RANDOM_COUNT = 256, EPISODE_COUNT = 4, MAPS_PER_EPISODE = 9, PAR_MAP_COUNT = 34 };

/* In seconds. They set the length of an intermission. */
typedef struct {
    int32_t episodes[EPISODE_COUNT][MAPS_PER_EPISODE], maps[PAR_MAP_COUNT];
} ParTimes;

enum { TICS_PER_SECOND = 35 };

/* The texts between levels: six each for Doom II, TNT and Plutonia, then one for each episode. */
enum { TEXTS_PER_GAME = 6, FIRST_EPISODE_TEXT = 3 * TEXTS_PER_GAME, TEXT_COUNT = FIRST_EPISODE_TEXT + EPISODE_COUNT };

/* Every state that a state, type or weapon names exists. */
typedef struct {
    const State *states;
    const ThingType *types;
    int32_t state_count, type_count;
    const uint8_t *random; /* RANDOM_COUNT numbers */
    int32_t teleport_exit; /* a type */
    int32_t gibs_state;
    bool keeps_things;     /* a removed thing's slot is never used again, so a script can still name it */
    bool has_odd_contacts; /* things can be touchy, or both solid and collectable */
    int32_t helper;        /* the type of a player's dogs, where a patch chose one; or NONE */
    const Arguments *arguments;
    Weapon weapons[WEAPON_COUNT];
    Ammo ammo[AMMO_COUNT];
    Amounts amounts;
    ParTimes pars;
    int32_t text_lengths[TEXT_COUNT]; /* which set how long each is shown */
    const SpriteName *sprite_names;   /* as far as the last that a patch changed: see sprite_names.h */
    int32_t sprite_name_count;
} Defs;

/* The last type with that editor number, or NONE. */
static inline int32_t thing_type_numbered(const Defs *defs, int32_t editor_number) {
    int32_t type = editor_number > 0 ? defs->type_count - 1 : NONE;
    while (type != NONE && defs->types[type].editor_number != editor_number)
        type--;
    return type;
}

/* Spares most of the search, where many things of few types are looked up. Ready when zeroed. */
typedef struct {
    int16_t types[251]; /* by editor number, modulo their count */
} RecentTypes;

static inline int32_t recall_type_numbered(const Defs *defs, RecentTypes *recent, uint16_t editor_number) {
    int16_t *type = &recent->types[editor_number % COUNT_OF(recent->types)];
    if (*type <= 0 || defs->types[*type].editor_number != editor_number)
        *type = (int16_t)thing_type_numbered(defs, editor_number);
    return *type;
}

#endif
