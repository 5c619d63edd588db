/* Doom's own definitions, in the engine's order and numbering. */
#ifndef DEFS_DOOM_H
#define DEFS_DOOM_H

#include "defs/defs.h"
#include "defs/doom_sprites.h"

/* The types and states that the game's code names. */
enum {
    DOOM_ARCH_VILE = 3,
    DOOM_VILE_FIRE = 4,
    DOOM_REVENANT = 5,
    DOOM_REVENANT_SHOT = 6,
    DOOM_SMOKE = 7,
    DOOM_MANCUBUS = 8,
    DOOM_MANCUBUS_SHOT = 9,
    DOOM_IMP = 11,
    DOOM_DEMON = 12,
    DOOM_SPECTRE = 13,
    DOOM_CACODEMON = 14,
    DOOM_BARON = 15,
    DOOM_BARON_SHOT = 16,
    DOOM_KNIGHT = 17,
    DOOM_LOST_SOUL = 18,
    DOOM_ARACHNOTRON = 20,
    DOOM_CYBERDEMON = 21,
    DOOM_PAIN_ELEMENTAL = 22,
    DOOM_SPAWN_SPOT = 27,
    DOOM_SPAWN_CUBE = 28,
    DOOM_SPAWN_FIRE = 29,
    DOOM_IMP_SHOT = 31,
    DOOM_CACODEMON_SHOT = 32,
    DOOM_ROCKET = 33,
    DOOM_PLASMA = 34,
    DOOM_BFG_SHOT = 35,
    DOOM_ARACHNOTRON_SHOT = 36,
    DOOM_PUFF = 37,
    DOOM_BLOOD = 38,
    DOOM_TELEPORT_FOG = 39,
    DOOM_ITEM_FOG = 40,
    DOOM_TELEPORT_EXIT = 41,
    DOOM_BFG_FLASH = 42,
    DOOM_INVULNERABILITY = 56,
    DOOM_INVISIBILITY = 58,
    BOOM_PUSHER = 137,
    BOOM_PULLER = 138,
    MBF_DOG = 139,
    MBF_FIRST_OLD_PLASMA = 140,
    MBF_SECOND_OLD_PLASMA = 141,
    MBF_SCEPTRE = 142,
    MBF_BIBLE = 143,
    PATCHABLE_TYPES = 146, /* the rest are the port's, and follow whatever patches add */
    DOOM_TYPE_COUNT = 150,
};

enum {
    STATE_CHAINGUN_FIRST_SHOT = 52,
    STATE_MEDIUM_BLOOD = 91,
    STATE_LITTLE_BLOOD = 92,
    STATE_MELEE_PUFF = 95,
    STATE_PLAYER_STILL = 149,
    STATE_PLAYER_RUNNING = 150, /* and the next three */
    STATE_PLAYER_AIMING = 154,
    STATE_PLAYER_FIRING = 155,
    STATE_VILE_HEALING = 266,
    STATE_BRAIN_EXPLOSION = 799,
    STATE_GIBS = 895,
    DOOM_STATE_COUNT = 1085,
};

enum { NAMED_SPRITES = 144 };

extern const char doom_sprite_names[NAMED_SPRITES][SPRITE_LETTERS + 1];
extern const State doom_states[DOOM_STATE_COUNT];
extern const ThingType doom_types[DOOM_TYPE_COUNT];
extern const Weapon doom_weapons[WEAPON_COUNT];
extern const Ammo doom_ammo[AMMO_COUNT];
extern const uint8_t doom_random[RANDOM_COUNT];

#endif
