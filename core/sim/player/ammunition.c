#include "sim/player/ammunition.h"

#include "sim/player/inventory.h"

static bool is_in_this_game(const World *world, WeaponKind weapon) {
    return !world->game->options.is_shareware || (weapon != WEAPON_PLASMA && weapon != WEAPON_BFG);
}

WeaponKind weapon_for_key(const World *world, const Player *player, WeaponKind key) {
    if (key == WEAPON_FIST && owns(player, WEAPON_CHAINSAW) &&
        (player->weapon != WEAPON_CHAINSAW || !player->powers[POWER_BERSERK]))
        return WEAPON_CHAINSAW;
    if (key == WEAPON_SHOTGUN && owns(player, WEAPON_SUPER_SHOTGUN) && player->weapon != WEAPON_SUPER_SHOTGUN &&
        !world->level->is_episodic)
        return WEAPON_SUPER_SHOTGUN;
    return key;
}

void request_weapon(const World *world, Player *player) {
    int32_t bits = player->input.buttons >> WEAPON_BUTTON_SHIFT;
    WeaponKind wanted = has_game_rule(world, GAME_RECORDED_WEAPON_CHANGES) ? (WeaponKind)(bits & 15)
                                                                           : weapon_for_key(world, player, bits & 7);
    if (owns(player, wanted) && (int32_t)wanted != player->weapon && is_in_this_game(world, wanted))
        player->next_weapon = wanted;
}

WeaponKind best_other_weapon(const World *world, const Player *player) {
    static const struct {
        WeaponKind weapon;
        AmmoKind ammo;
        int32_t least; /* 0: any amount but none */
    } choices[] = {{WEAPON_PLASMA, AMMO_CELLS, 0},     {WEAPON_SUPER_SHOTGUN, AMMO_SHELLS, 3},
                   {WEAPON_CHAINGUN, AMMO_BULLETS, 0}, {WEAPON_SHOTGUN, AMMO_SHELLS, 0},
                   {WEAPON_PISTOL, AMMO_BULLETS, 0},   {WEAPON_CHAINSAW, NO_AMMO, 0},
                   {WEAPON_LAUNCHER, AMMO_ROCKETS, 0}, {WEAPON_BFG, AMMO_CELLS, 41}};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        WeaponKind weapon = choices[i].weapon;
        int32_t amount = player->ammo[choices[i].ammo];
        bool is_loaded = choices[i].ammo == NO_AMMO || (choices[i].least ? amount >= choices[i].least : amount != 0);
        if (is_loaded && owns(player, weapon) && (int32_t)weapon != player->weapon && is_in_this_game(world, weapon) &&
            !(weapon == WEAPON_SUPER_SHOTGUN && world->level->is_episodic))
            return weapon;
    }
    return WEAPON_FIST;
}

bool has_enough_ammo(const World *world, const Player *player) {
    const Weapon *weapon = weapon_of(world, player);
    int32_t needed = has_game_rule(world, GAME_MBF21_WEAPONS) ? weapon->per_shot
                     : player->weapon == WEAPON_BFG           ? world->defs->amounts.bfg_cells
                     : player->weapon == WEAPON_SUPER_SHOTGUN ? 2
                                                              : 1;
    return weapon->ammo == NO_AMMO || player->ammo[weapon->ammo] >= needed;
}

void spend_ammo(const World *world, Player *player, int32_t usual) {
    const Weapon *weapon = weapon_of(world, player);
    int32_t *left = &player->ammo[weapon->ammo];
    if (!has_game_rule(world, GAME_MBF21_WEAPONS))
        *left = sub(*left, usual);
    else if (weapon->ammo != NO_AMMO)
        *left = greater(sub(*left, weapon->has_own_amount ? weapon->per_shot : usual), 0);
}

bool lacks_amount(const World *world, const Player *player, int32_t amount) {
    const Weapon *weapon = weapon_of(world, player);
    return weapon->ammo != NO_AMMO && player->ammo[weapon->ammo] < (amount ? amount : weapon->per_shot);
}

void consume_amount(const World *world, Player *player, int32_t amount) {
    const Weapon *weapon = weapon_of(world, player);
    int32_t *left = &player->ammo[weapon->ammo];
    if (weapon->ammo != NO_AMMO)
        *left = lacks_amount(world, player, amount) ? 0 : sub(*left, amount ? amount : weapon->per_shot);
}
