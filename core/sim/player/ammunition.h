/* What the weapon in hand needs and spends, and which weapon to take up next. */
#ifndef SIM_PLAYER_AMMUNITION_H
#define SIM_PLAYER_AMMUNITION_H

#include "sim/things.h"

/* For the weapon buttons of this tic's input. */
void request_weapon(const World *world, Player *player);
/* P_SwitchWeapon. It goes by Doom's own kinds and amounts of ammunition, whatever a patch says. */
WeaponKind best_other_weapon(const World *world, const Player *player);

bool has_enough_ammo(const World *world, const Player *player);
/* P_SubtractAmmo, with the amount that Doom's action takes. */
void spend_ammo(const World *world, Player *player, int32_t usual);
/* A_CheckAmmo and A_ConsumeAmmo. An amount of 0 is the weapon's own. */
bool lacks_amount(const World *world, const Player *player, int32_t amount);
void consume_amount(const World *world, Player *player, int32_t amount);
/* Two keys each stand for two weapons. */
WeaponKind weapon_for_key(const World *world, const Player *player, WeaponKind key);

#endif
