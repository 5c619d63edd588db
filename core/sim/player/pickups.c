#include "sim/player/pickups.h"

#include "defs/doom.h"
#include "sim/player/inventory.h"

typedef enum {
    GIFT_UNKNOWN,
    GIFT_HEALTH,
    GIFT_HEALTH_BONUS,
    GIFT_SOULSPHERE,
    GIFT_MEGASPHERE,
    GIFT_GREEN_ARMOUR,
    GIFT_BLUE_ARMOUR,
    GIFT_ARMOUR_BONUS,
    GIFT_KEY,
    GIFT_POWER,
    GIFT_CLIP,
    GIFT_BOX,
    GIFT_BACKPACK,
    GIFT_WEAPON,
} GiftKind;

typedef struct {
    uint8_t kind;        /* a GiftKind */
    uint8_t what;        /* the amount, key, power, ammunition or weapon */
    bool can_be_dropped; /* and then gives less */
} Gift;

enum { CLIPS_PER_BOX = 5 };

static const Gift gifts[] = {
    [SPRITE_STIM] = {GIFT_HEALTH, 10, false},
    [SPRITE_MEDI] = {GIFT_HEALTH, 25, false},
    [SPRITE_BON1] = {GIFT_HEALTH_BONUS, 0, false},
    [SPRITE_SOUL] = {GIFT_SOULSPHERE, 0, false},
    [SPRITE_MEGA] = {GIFT_MEGASPHERE, 0, false},
    [SPRITE_ARM1] = {GIFT_GREEN_ARMOUR, 0, false},
    [SPRITE_ARM2] = {GIFT_BLUE_ARMOUR, 0, false},
    [SPRITE_BON2] = {GIFT_ARMOUR_BONUS, 0, false},
    [SPRITE_BKEY] = {GIFT_KEY, CARD_BIT(KEY_BLUE), false},
    [SPRITE_BSKU] = {GIFT_KEY, SKULL_BIT(KEY_BLUE), false},
    [SPRITE_YKEY] = {GIFT_KEY, CARD_BIT(KEY_YELLOW), false},
    [SPRITE_YSKU] = {GIFT_KEY, SKULL_BIT(KEY_YELLOW), false},
    [SPRITE_RKEY] = {GIFT_KEY, CARD_BIT(KEY_RED), false},
    [SPRITE_RSKU] = {GIFT_KEY, SKULL_BIT(KEY_RED), false},
    [SPRITE_PINV] = {GIFT_POWER, POWER_INVULNERABLE, false},
    [SPRITE_PSTR] = {GIFT_POWER, POWER_BERSERK, false},
    [SPRITE_PINS] = {GIFT_POWER, POWER_INVISIBLE, false},
    [SPRITE_SUIT] = {GIFT_POWER, POWER_SUIT, false},
    [SPRITE_PMAP] = {GIFT_POWER, POWER_MAP, false},
    [SPRITE_PVIS] = {GIFT_POWER, POWER_VISOR, false},
    [SPRITE_CLIP] = {GIFT_CLIP, AMMO_BULLETS, true},
    [SPRITE_SHEL] = {GIFT_CLIP, AMMO_SHELLS, false},
    [SPRITE_CELL] = {GIFT_CLIP, AMMO_CELLS, false},
    [SPRITE_ROCK] = {GIFT_CLIP, AMMO_ROCKETS, false},
    [SPRITE_AMMO] = {GIFT_BOX, AMMO_BULLETS, false},
    [SPRITE_SBOX] = {GIFT_BOX, AMMO_SHELLS, false},
    [SPRITE_CELP] = {GIFT_BOX, AMMO_CELLS, false},
    [SPRITE_BROK] = {GIFT_BOX, AMMO_ROCKETS, false},
    [SPRITE_BPAK] = {GIFT_BACKPACK, 0, false},
    [SPRITE_CSAW] = {GIFT_WEAPON, WEAPON_CHAINSAW, false},
    [SPRITE_SHOT] = {GIFT_WEAPON, WEAPON_SHOTGUN, true},
    [SPRITE_SGN2] = {GIFT_WEAPON, WEAPON_SUPER_SHOTGUN, true},
    [SPRITE_MGUN] = {GIFT_WEAPON, WEAPON_CHAINGUN, true},
    [SPRITE_LAUN] = {GIFT_WEAPON, WEAPON_LAUNCHER, false},
    [SPRITE_PLAS] = {GIFT_WEAPON, WEAPON_PLASMA, false},
    [SPRITE_BFUG] = {GIFT_WEAPON, WEAPON_BFG, false},
};

/* Whether the item is used up. */
static bool give(World *world, Player *player, Gift gift, bool was_dropped) {
    const Amounts *amounts = &world->defs->amounts;
    bool obeys_patch = has_game_rule(world, GAME_BOOM_AMOUNTS); /* in the class of armour that any item gives */
    switch (gift.kind) {
    case GIFT_HEALTH:
        return give_health(world, player, gift.what);
    case GIFT_HEALTH_BONUS:
        set_health(world, player, lesser(add(player->health, 1), most_health(world, true)));
        return true;
    case GIFT_SOULSPHERE:
        set_health(world, player, lesser(add(player->health, amounts->soulsphere_health), amounts->max_soulsphere));
        return true;
    case GIFT_MEGASPHERE:
        if (world->level->is_episodic)
            return false;
        set_health(world, player, amounts->megasphere_health);
        give_armour(player, obeys_patch ? amounts->blue_armour_class : 2);
        return true;
    case GIFT_GREEN_ARMOUR:
        return give_armour(player, amounts->green_armour_class);
    case GIFT_BLUE_ARMOUR:
        return give_armour(player, amounts->blue_armour_class);
    case GIFT_ARMOUR_BONUS:
        player->armour = lesser(add(player->armour, 1), amounts->max_armour);
        player->armour_class = player->armour_class ? player->armour_class
                               : obeys_patch        ? amounts->green_armour_class
                                                    : 1;
        return true;
    case GIFT_KEY:
        player->keys |= gift.what;
        return !world->game->options.is_netgame;
    case GIFT_POWER:
        return give_power(world, player, gift.what);
    case GIFT_CLIP:
        return give_ammo(world, player, gift.what, !was_dropped);
    case GIFT_BOX:
        return give_ammo(world, player, gift.what, CLIPS_PER_BOX);
    case GIFT_BACKPACK:
        give_backpack(world, player);
        return true;
    default:
        return give_weapon(world, player, gift.what, was_dropped);
    }
}

void collect(World *world, int32_t id) {
    const Thing *collector = thing_of(world, world->state.probe.id), *item = thing_of(world, id);
    if (!can_collect(collector, item))
        return;
    uint32_t sprite = (uint32_t)world->defs->states[item->state].sprite;
    Gift gift = sprite < COUNT_OF(gifts) ? gifts[sprite] : (Gift){0};
    if (gift.kind == GIFT_UNKNOWN || !is_player_body(collector)) {
        raise_fault(world, gift.kind ? FAULT_ITEM_FOR_MONSTER : FAULT_UNKNOWN_ITEM,
                    gift.kind ? collector->type : item->type);
        return;
    }
    Player *player = player_of(world, collector);
    if (!give(world, player, gift, gift.can_be_dropped && item->flags & THING_DROPPED))
        return;
    player->items += (item->flags & THING_COUNTS_AS_ITEM) != 0;
    remove_thing(world, id);
}
