/* Giving things to a player. Each returns whether it was of any use. */
#ifndef SIM_PLAYER_INVENTORY_H
#define SIM_PLAYER_INVENTORY_H

#include "sim/things.h"

enum { FULL_HEALTH = 100 };

/* What medical kits fill to, and what bonuses do. In Doom a patch's `Max Health` is the second, and in Boom the first.
 */
int32_t most_health(const World *world, bool with_bonuses);

/* Nothing but the fist, the pistol and its bullets. The counts of kills, items, secrets and frags stay. */
void reset_player(const Defs *defs, Player *player);
/* Its body's too. */
void set_health(World *world, Player *player, int32_t health);
bool give_health(World *world, Player *player, int32_t amount);
bool give_armour(Player *player, int32_t armour_class);
/* No clips means half of one. */
bool give_ammo(World *world, Player *player, int32_t ammo, int32_t clips);
bool give_weapon(World *world, Player *player, WeaponKind weapon, bool was_dropped);
bool give_power(World *world, Player *player, Power power);
void give_backpack(World *world, Player *player);

static inline bool owns(const Player *player, WeaponKind weapon) {
    return player->weapons >> weapon & 1;
}

#endif
