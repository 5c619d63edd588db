/* The sizes and flags of everything that can exist in a level. */
#ifndef DEFS_THING_TYPES_H
#define DEFS_THING_TYPES_H

#include "math/fixed.h"

enum {
    THING_COLLECTABLE = 1 << 0,
    THING_SOLID = 1 << 1,
    THING_SHOOTABLE = 1 << 2,
    THING_NO_SECTOR = 1 << 3,   /* invisible, and in no touch list */
    THING_NO_BLOCKMAP = 1 << 4, /* nothing finds it, moving sectors included */
    THING_HANGS = 1 << 5,
    THING_NO_GRAVITY = 1 << 6,
    THING_DROPOFF = 1 << 7, /* may move off a ledge */
    THING_FLOATS = 1 << 8,
    THING_MISSILE = 1 << 9,
    THING_SENTIENT = 1 << 10,
    THING_VANISHES = 1 << 11,    /* leaves no corpse */
    THING_NO_TRIGGERS = 1 << 12, /* crosses special lines without effect */
    /* Gained in play. */
    THING_CORPSE = 1 << 13,
    THING_DROPPED = 1 << 14,
    THING_FRIEND = 1 << 15,
    THING_FALLING = 1 << 16, /* being tipped off a ledge by torque */
    THING_EXPLODED = 1 << 17,
};

/* The first entries of the table. The rest are found by editor number. */
enum {
    TYPE_PLAYER,
    TYPE_MANCUBUS_SHOT,
    TYPE_IMP_SHOT,
    TYPE_BARON_SHOT,
    TYPE_CACODEMON_SHOT,
    TYPE_ARACHNOTRON_SHOT,
    TYPE_ROCKET,
    TYPE_PLASMA,
    TYPE_REVENANT_SHOT,
    TYPE_NIGHTMARE_IMP_SHOT,
    TYPE_FIRST_SHOT = TYPE_MANCUBUS_SHOT,
    TYPE_LAST_SHOT = TYPE_NIGHTMARE_IMP_SHOT,
    THING_TYPE_COUNT = 128
};

typedef struct {
    const char *name;      /* lower case, with hyphens; a projectile's is its kind in scripts */
    int16_t editor_number; /* 0 for projectiles */
    int16_t drops;         /* an editor number, or 0 */
    Fixed radius, height;
    int32_t health, mass;
    uint32_t flags;
    uint8_t speed, fast_speed, damage; /* projectiles only; whole units */
} ThingType;

extern const ThingType game_thing_types[];

/* An index into the table, or -1. */
int32_t thing_type_numbered(const ThingType *types, int32_t editor_number);

static inline bool is_shot_type(int32_t type) {
    return type >= TYPE_FIRST_SHOT && type <= TYPE_LAST_SHOT;
}

#endif
