/* A player, as against the thing that is their body. */
#ifndef SIM_PLAYER_H
#define SIM_PLAYER_H

#include "defs/defs.h"
#include "math/geometry.h"

enum { MAX_PLAYERS = 4, EYE_HEIGHT = 41 * UNIT };

enum { BUTTON_ATTACK = 1, BUTTON_USE = 2, BUTTON_CHANGE_WEAPON = 4, WEAPON_BUTTON_SHIFT = 3, BUTTON_SPECIAL = 128 };

/* What one player does in one tic. */
typedef struct {
    int8_t forward, sideways;
    int16_t turn; /* a full turn is 65536 */
    uint8_t buttons;
} TicInput;

/* Each has a card and a skull. */
typedef enum { NO_KEY, KEY_BLUE, KEY_YELLOW, KEY_RED } KeyColour;
#define CARD_BIT(colour) (1 << (colour))
#define SKULL_BIT(colour) (16 << (colour))
#define KEY_BITS(colour) (CARD_BIT(colour) | SKULL_BIT(colour))
#define ALL_KEYS (KEY_BITS(KEY_BLUE) | KEY_BITS(KEY_YELLOW) | KEY_BITS(KEY_RED))

typedef enum {
    POWER_INVULNERABLE,
    POWER_BERSERK,
    POWER_INVISIBLE,
    POWER_SUIT,
    POWER_MAP,
    POWER_VISOR,
    POWER_COUNT
} Power;
typedef enum { PLAYER_ABSENT, PLAYER_ALIVE, PLAYER_DEAD, PLAYER_AWAITS_REBIRTH } PlayerStatus;
typedef enum { LAYER_WEAPON, LAYER_FLASH, LAYER_COUNT } WeaponLayer;

/* A weapon in the hands has states as a thing does. */
typedef struct {
    int32_t state, tics;
    Fixed y; /* down the screen, which times a change of weapon */
} WeaponSprite;

/* What the engine takes up if a weapon is lowered with none to follow. It has no states, so it is never put away. */
enum { NO_WEAPON = WEAPON_COUNT + 1 };

/* The engine keeps six amounts and then their limits, and a weapon that needs no ammunition can spend the second limit.
 */
enum { AMMO_LIMITS = 6, AMMO_SLOTS = AMMO_LIMITS + AMMO_COUNT };

typedef struct {
    PlayerStatus status;
    int32_t body;     /* a thing, with a reference; or NONE */
    int32_t attacker; /* with no reference, as in the engine, so a later thing may take its slot; or NONE */
    TicInput input;
    uint32_t keys; /* KEY_BITS */
    int32_t health, armour, armour_class;
    int32_t powers[POWER_COUNT]; /* tics left; berserk and the map do not run out */
    uint32_t weapons;            /* a bit for each WeaponKind that is owned */
    int32_t weapon, next_weapon; /* the second may be NONE */
    int32_t ammo[AMMO_SLOTS];
    bool has_backpack, holds_attack, holds_use, is_refiring;
    Fixed bob;
    Point effort;                          /* the momentum that came from input, by which MBF bobs */
    Fixed eye_z, eye_height, eye_recovery; /* wind does not blow under water */
    WeaponSprite sprites[LAYER_COUNT];
    int32_t kills, items, secrets, frags[MAX_PLAYERS];
} Player;

#endif
