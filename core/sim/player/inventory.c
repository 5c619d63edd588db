#include "sim/player/inventory.h"

#include <string.h>

enum { ARMOUR_PER_CLASS = 100, SECOND = 35, DEATHMATCH_CLIPS = 5, WEAPON_CLIPS = 2 };

void reset_player(const Defs *defs, Player *player) {
    Player fresh = {.status = PLAYER_ALIVE,
                    .body = player->body,
                    .attacker = player->attacker,
                    .health = defs->amounts.initial_health,
                    .weapons = 1 << WEAPON_FIST | 1 << WEAPON_PISTOL,
                    .weapon = WEAPON_PISTOL,
                    .ammo = {[AMMO_BULLETS] = defs->amounts.initial_bullets},
                    .holds_attack = true,
                    .holds_use = true,
                    .kills = player->kills,
                    .items = player->items,
                    .secrets = player->secrets};
    memcpy(fresh.frags, player->frags, sizeof fresh.frags);
    for (int ammo = 0; ammo < AMMO_COUNT; ammo++)
        fresh.ammo[AMMO_LIMITS + ammo] = defs->ammo[ammo].maximum;
    *player = fresh;
}

void set_health(World *world, Player *player, int32_t health) {
    edit_thing(world, player->body)->health = player->health = health;
}

int32_t most_health(const World *world, bool with_bonuses) {
    const Amounts *amounts = &world->defs->amounts;
    if (!has_game_rule(world, GAME_BOOM_AMOUNTS) && amounts->has_max_health)
        return with_bonuses ? amounts->max_health : FULL_HEALTH;
    int32_t full = amounts->has_max_health ? amounts->max_health : FULL_HEALTH;
    return with_bonuses ? add(full, full) : full;
}

bool give_health(World *world, Player *player, int32_t amount) {
    if (player->health >= most_health(world, false))
        return false;
    set_health(world, player, lesser(add(player->health, amount), most_health(world, false)));
    return true;
}

bool give_armour(Player *player, int32_t armour_class) {
    int32_t points = wrap((int64_t)armour_class * ARMOUR_PER_CLASS);
    if (player->armour >= points)
        return false;
    player->armour_class = armour_class;
    player->armour = points;
    return true;
}

/* For a player who had none of it left. */
static void take_up_weapon_for(Player *player, AmmoKind ammo) {
    static const WeaponKind users[] = {WEAPON_CHAINGUN, WEAPON_SHOTGUN, WEAPON_PLASMA, WEAPON_LAUNCHER};
    bool is_better = player->weapon == WEAPON_FIST ||
                     (player->weapon == WEAPON_PISTOL && (ammo == AMMO_SHELLS || ammo == AMMO_CELLS));
    if (is_better && owns(player, users[ammo]))
        player->next_weapon = users[ammo];
    else if (is_better && ammo == AMMO_BULLETS)
        player->next_weapon = WEAPON_PISTOL;
}

/* MBF21 goes by flags: to the best weapon that can now fire and could not before. */
static void give_way_to_better(const World *world, Player *player, int32_t ammo, int32_t before) {
    const Weapon *held = weapon_of(world, player);
    if (!(held->flags & WEAPON_GIVES_WAY) || held->ammo == ammo)
        return;
    for (int32_t kind = player->weapon + 1; kind < WEAPON_COUNT; kind++) {
        const Weapon *other = &world->defs->weapons[kind];
        if (owns(player, kind) && !(other->flags & WEAPON_NOT_SWITCHED_TO) && other->ammo == ammo &&
            before < other->per_shot && other->per_shot <= player->ammo[ammo])
            player->next_weapon = kind;
    }
}

bool give_ammo(World *world, Player *player, int32_t ammo, int32_t clips) {
    if (ammo >= AMMO_COUNT || player->ammo[ammo] == player->ammo[AMMO_LIMITS + ammo])
        return false;
    int64_t per_clip = world->defs->ammo[ammo].per_clip, amount = clips ? clips * per_clip : per_clip / 2;
    if (world->settings.skill == SKILL_BABY || world->settings.skill == SKILL_NIGHTMARE)
        amount *= 2;
    int32_t before = player->ammo[ammo];
    player->ammo[ammo] = lesser(wrap(before + amount), player->ammo[AMMO_LIMITS + ammo]);
    if (has_game_rule(world, GAME_MBF21_WEAPONS))
        give_way_to_better(world, player, ammo, before);
    else if (!before)
        take_up_weapon_for(player, ammo);
    return true;
}

/* In most network games a weapon that the map placed stays there for the others. */
bool give_weapon(World *world, Player *player, WeaponKind weapon, bool was_dropped) {
    const GameOptions *options = &world->game->options;
    bool stays = options->is_netgame && options->deathmatch != ALTDEATH && !was_dropped, is_new = !owns(player, weapon);
    if (stays && !is_new)
        return false;
    int32_t clips = was_dropped ? 1 : stays && options->deathmatch ? DEATHMATCH_CLIPS : WEAPON_CLIPS;
    bool gave_ammo = give_ammo(world, player, world->defs->weapons[weapon].ammo, clips);
    if (is_new) {
        player->weapons |= 1U << weapon;
        player->next_weapon = weapon;
    }
    return !stays && (is_new || gave_ammo);
}

bool give_power(World *world, Player *player, Power power) {
    static const int32_t durations[POWER_COUNT] = {30 * SECOND, 1, 60 * SECOND, 60 * SECOND, 1, 120 * SECOND};
    if (power == POWER_MAP && player->powers[power])
        return false;
    if (power == POWER_INVISIBLE)
        edit_thing(world, player->body)->flags |= THING_SHADOW;
    if (power == POWER_BERSERK) {
        give_health(world, player, FULL_HEALTH);
        player->next_weapon = player->weapon == WEAPON_FIST ? player->next_weapon : WEAPON_FIST;
    }
    player->powers[power] = durations[power];
    return true;
}

void give_backpack(World *world, Player *player) {
    for (int32_t *limit = player->ammo + AMMO_LIMITS; !player->has_backpack && limit < player->ammo + AMMO_SLOTS;
         limit++)
        *limit = add(*limit, *limit);
    player->has_backpack = true;
    for (int ammo = 0; ammo < AMMO_COUNT; ammo++)
        give_ammo(world, player, ammo, 1);
}
