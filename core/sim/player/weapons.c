#include "sim/player/weapons.h"

#include "defs/doom.h"
#include "sim/actors/noise.h"
#include "sim/player/inventory.h"
#include "sim/player/shots.h"

enum { RAISED_Y = 32 * UNIT, LOWERED_Y = 128 * UNIT, CHANGE_SPEED = 6 * UNIT, SHOTGUN_PELLETS = 7 };
enum { BOB_PER_TIC = 128, MAX_INSTANT_STATES = 100000 };

static void set_sprite(World *world, Player *player, WeaponLayer layer, int32_t number);

static const Weapon *weapon_of(const World *world, const Player *player) {
    return &world->defs->weapons[player->weapon];
}

static bool is_in_this_game(const World *world, WeaponKind weapon) {
    return !world->game->options.is_shareware || (weapon != WEAPON_PLASMA && weapon != WEAPON_BFG);
}

void request_weapon(const World *world, Player *player) {
    WeaponKind wanted = player->input.buttons >> WEAPON_BUTTON_SHIFT & 7;
    if (wanted == WEAPON_FIST && owns(player, WEAPON_CHAINSAW) &&
        (player->weapon != WEAPON_CHAINSAW || !player->powers[POWER_BERSERK]))
        wanted = WEAPON_CHAINSAW;
    if (wanted == WEAPON_SHOTGUN && owns(player, WEAPON_SUPER_SHOTGUN) && player->weapon != WEAPON_SUPER_SHOTGUN &&
        !world->level->is_episodic)
        wanted = WEAPON_SUPER_SHOTGUN;
    if (owns(player, wanted) && (int32_t)wanted != player->weapon && is_in_this_game(world, wanted))
        player->next_weapon = wanted;
}

/* P_SwitchWeapon. It goes by Doom's own kinds and amounts of ammunition, whatever a patch says. */
static WeaponKind best_other_weapon(const World *world, const Player *player) {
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

void lower_weapon(World *world, Player *player) {
    set_sprite(world, player, LAYER_WEAPON, weapon_of(world, player)->lower_state);
}

/* P_CheckAmmo. Without enough it begins a change of weapon. */
static bool check_ammo(World *world, Player *player) {
    int32_t ammo = weapon_of(world, player)->ammo;
    int32_t needed = player->weapon == WEAPON_BFG             ? world->defs->amounts.bfg_cells
                     : player->weapon == WEAPON_SUPER_SHOTGUN ? 2
                                                              : 1;
    if (ammo == NO_AMMO || player->ammo[ammo] >= needed)
        return true;
    player->next_weapon = best_other_weapon(world, player);
    lower_weapon(world, player);
    return false;
}

static void spend_ammo(const World *world, Player *player, int32_t amount) {
    int32_t *left = &player->ammo[weapon_of(world, player)->ammo];
    *left = sub(*left, amount);
}

/* P_FireWeapon */
static void pull_trigger(World *world, Player *player) {
    if (!check_ammo(world, player))
        return;
    set_state(world, player->body, STATE_PLAYER_AIMING);
    set_sprite(world, player, LAYER_WEAPON, weapon_of(world, player)->attack_state);
    if (!(weapon_of(world, player)->flags & WEAPON_SILENT))
        make_noise(world, player->body);
}

/* P_BringUpWeapon */
static void bring_up(World *world, Player *player) {
    player->next_weapon = NONE;
    player->sprites[LAYER_WEAPON].y = LOWERED_Y;
    set_sprite(world, player, LAYER_WEAPON, weapon_of(world, player)->raise_state);
}

void take_up_weapon(World *world, Player *player) {
    player->sprites[LAYER_WEAPON].state = player->sprites[LAYER_FLASH].state = NO_STATE;
    bring_up(world, player);
}

/* A_WeaponReady */
static void stand_ready(World *world, Player *player, WeaponSprite *sprite) {
    int32_t pose = thing_of(world, player->body)->state;
    if (pose == STATE_PLAYER_AIMING || pose == STATE_PLAYER_FIRING)
        set_state(world, player->body, STATE_PLAYER_STILL);
    if (player->next_weapon != NONE || !player->health) {
        lower_weapon(world, player);
        return;
    }
    bool was_held = player->holds_attack;
    player->holds_attack = player->input.buttons & BUTTON_ATTACK;
    if (player->holds_attack && !(was_held && weapon_of(world, player)->flags & WEAPON_NO_AUTOFIRE)) {
        pull_trigger(world, player);
        return;
    }
    Angle swing = ((Angle)world->state.tic * BOB_PER_TIC << FINE_SHIFT) % ANGLE_180;
    sprite->y = add(RAISED_Y, mul(player->bob, sine(swing)));
}

/* A_ReFire */
static void fire_again(World *world, Player *player) {
    player->is_refiring = player->input.buttons & BUTTON_ATTACK && player->next_weapon == NONE && player->health;
    if (player->is_refiring)
        pull_trigger(world, player);
    else
        check_ammo(world, player);
}

/* A_Lower */
static void sink(World *world, Player *player, WeaponSprite *sprite) {
    sprite->y = add(sprite->y, CHANGE_SPEED);
    if (sprite->y < LOWERED_Y)
        return;
    if (player->status == PLAYER_DEAD) {
        sprite->y = LOWERED_Y;
    } else if (!player->health) {
        set_sprite(world, player, LAYER_WEAPON, NO_STATE);
    } else {
        world->game->warnings |= player->next_weapon == NONE ? WARNING_NO_NEXT_WEAPON : 0;
        player->weapon = player->next_weapon == NONE ? player->weapon : player->next_weapon;
        bring_up(world, player);
    }
}

/* A_Raise */
static void rise(World *world, Player *player, WeaponSprite *sprite) {
    sprite->y = greater(sub(sprite->y, CHANGE_SPEED), RAISED_Y);
    if (sprite->y == RAISED_Y)
        set_sprite(world, player, LAYER_WEAPON, weapon_of(world, player)->ready_state);
}

static void flash(World *world, Player *player, int32_t variant) {
    set_sprite(world, player, LAYER_FLASH, weapon_of(world, player)->flash_state + variant);
}

static void discharge(World *world, Player *player, int32_t ammo, int32_t flash_variant) {
    set_state(world, player->body, STATE_PLAYER_FIRING);
    spend_ammo(world, player, ammo);
    flash(world, player, flash_variant);
}

static void act(World *world, Player *player, WeaponSprite *sprite, CodePointer action) {
    switch (action) {
    case A_WeaponReady:
        stand_ready(world, player, sprite);
        break;
    case A_Lower:
        sink(world, player, sprite);
        break;
    case A_Raise:
        rise(world, player, sprite);
        break;
    case A_ReFire:
    case A_CloseShotgun2:
        fire_again(world, player);
        break;
    case A_CheckReload:
        check_ammo(world, player);
        break;
    case A_GunFlash:
        discharge(world, player, 0, 0);
        break;
    case A_Punch:
        punch(world, player);
        break;
    case A_Saw:
        saw(world, player);
        break;
    case A_FirePistol:
        discharge(world, player, 1, 0);
        fire_gun(world, player, 1, !player->is_refiring);
        break;
    case A_FireCGun:
        if (!player->ammo[weapon_of(world, player)->ammo])
            break;
        discharge(world, player, 1, sprite->state - STATE_CHAINGUN_FIRST_SHOT);
        fire_gun(world, player, 1, !player->is_refiring);
        break;
    case A_FireShotgun:
        discharge(world, player, 1, 0);
        fire_gun(world, player, SHOTGUN_PELLETS, false);
        break;
    case A_FireShotgun2:
        discharge(world, player, 2, 0);
        fire_both_barrels(world, player);
        break;
    case A_FireMissile:
        spend_ammo(world, player, 1);
        fire_player_missile(world, player, DOOM_ROCKET);
        break;
    case A_FirePlasma:
        spend_ammo(world, player, 1);
        flash(world, player, draw_random(world) & 1);
        fire_player_missile(world, player, DOOM_PLASMA);
        break;
    case A_FireBFG:
        spend_ammo(world, player, world->defs->amounts.bfg_cells);
        fire_player_missile(world, player, DOOM_BFG_SHOT);
        break;
    case A_MissingState:
        raise_fault(world, FAULT_MISSING_STATE, TYPE_PLAYER);
        break;
    default: /* lights and sounds */
        world->game->warnings |=
            action >= FIRST_THING_ACTION && action < FIRST_LATER_ACTION ? WARNING_MISPLACED_ACTION : 0;
    }
}

/* P_SetPsprite. Unlike a thing's, a circle of instant states here would hang the engine. */
static void set_sprite(World *world, Player *player, WeaponLayer layer, int32_t number) {
    WeaponSprite *sprite = &player->sprites[layer];
    for (int32_t steps = 0; !world->game->fault; steps++) {
        if (number < 0 || number >= world->defs->state_count || steps == MAX_INSTANT_STATES) {
            raise_fault(world, steps ? FAULT_WEAPON_LOOP : FAULT_MISSING_STATE, steps ? number : TYPE_PLAYER);
            return;
        }
        sprite->state = number;
        if (number == NO_STATE)
            return;
        const State *state = &world->defs->states[number];
        sprite->tics = tics_of_state(world, state);
        if (state->offset[0])
            sprite->y = from_units(state->offset[1]);
        if (state->action && begin_action(world, number)) {
            act(world, player, sprite, state->action);
            world->game->depth--;
        }
        if (sprite->tics || sprite->state == NO_STATE)
            return;
        number = world->defs->states[sprite->state].next;
    }
}

void run_weapon(World *world, Player *player) {
    for (WeaponLayer layer = 0; layer < LAYER_COUNT; layer++) {
        WeaponSprite *sprite = &player->sprites[layer];
        if (sprite->state != NO_STATE && sprite->tics != FOR_EVER && !(sprite->tics = sub(sprite->tics, 1)))
            set_sprite(world, player, layer, world->defs->states[sprite->state].next);
    }
    player->sprites[LAYER_FLASH].y = player->sprites[LAYER_WEAPON].y;
}
