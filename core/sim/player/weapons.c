#include "sim/player/weapons.h"

#include "defs/doom.h"
#include "sim/actors/noise.h"
#include "sim/player/ammunition.h"
#include "sim/player/shots.h"

enum { RAISED_Y = 32 * UNIT, LOWERED_Y = 128 * UNIT, CHANGE_SPEED = 6 * UNIT, SHOTGUN_PELLETS = 7 };
enum { PUSH_PER_KICK = 2048, OLD_BFG_PUSH = 5 * PUSH_PER_KICK };
enum { BOB_PER_TIC = 128, MAX_INSTANT_STATES = 100000 };

static void set_sprite(World *world, Player *player, WeaponLayer layer, int32_t number);

void lower_weapon(World *world, Player *player) {
    set_sprite(world, player, LAYER_WEAPON, weapon_of(world, player)->lower_state);
}

/* P_CheckAmmo. Without enough, Doom begins a change of weapon. */
static bool check_ammo(World *world, Player *player) {
    if (has_enough_ammo(world, player))
        return true;
    if (!has_game_rule(world, GAME_RECORDED_WEAPON_CHANGES)) {
        player->next_weapon = best_other_weapon(world, player);
        lower_weapon(world, player);
    }
    return false;
}

/* P_FireWeapon */
static void pull_trigger(World *world, Player *player) {
    if (!check_ammo(world, player))
        return;
    set_state(world, player->body, STATE_PLAYER_AIMING);
    set_sprite(world, player, LAYER_WEAPON, weapon_of(world, player)->attack_state);
    if (!(weapon_of(world, player)->flags & WEAPON_SILENT))
        make_noise(world, player->body, thing_of(world, player->body)->sector);
}

/* P_BringUpWeapon */
static void bring_up(World *world, Player *player) {
    player->next_weapon = NONE;
    player->sprites[LAYER_WEAPON].y = LOWERED_Y + (has_game_rule(world, GAME_MBF_WEAPONS) ? 2 * UNIT : 0);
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

static bool wants_to_fire_again(const Player *player) {
    return player->input.buttons & BUTTON_ATTACK && player->next_weapon == NONE && player->health;
}

/* A_ReFire */
static void fire_again(World *world, Player *player) {
    player->is_refiring = wants_to_fire_again(player);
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
        player->weapon = player->next_weapon == NONE ? NO_WEAPON : player->next_weapon;
        bring_up(world, player);
    }
}

/* A_Raise */
static void rise(World *world, Player *player, WeaponSprite *sprite) {
    sprite->y = greater(sub(sprite->y, CHANGE_SPEED), RAISED_Y);
    if (sprite->y == RAISED_Y)
        set_sprite(world, player, LAYER_WEAPON, weapon_of(world, player)->ready_state);
}

static void recoil(World *world, const Player *player, Fixed push) {
    Thing *body = edit_thing(world, player->body);
    if (has_game_rule(world, GAME_RECOIL) && !(body->flags & THING_NO_CLIP))
        push_thing(body, body->angle + ANGLE_180, push);
}

static void flash(World *world, Player *player, int32_t variant) {
    static const int8_t kicks[NO_WEAPON + 1] = {10, 10, 30, 10, 100, 20, 100, 0, 80};
    set_sprite(world, player, LAYER_FLASH, weapon_of(world, player)->flash_state + variant);
    recoil(world, player, kicks[player->weapon] * PUSH_PER_KICK);
}

static void discharge(World *world, Player *player, int32_t ammo, int32_t flash_variant) {
    set_state(world, player->body, STATE_PLAYER_FIRING);
    if (ammo)
        spend_ammo(world, player, ammo);
    flash(world, player, flash_variant);
}

/* The first argument of each jump is where to. */
static bool takes_jump(World *world, Player *player, CodePointer action, const int32_t *arguments) {
    if (action == A_WeaponJump)
        return draw_random(world, RANDOM_MBF21) < arguments[1];
    if (action == A_CheckAmmo)
        return lacks_amount(world, player, arguments[1]);
    return action == A_RefireTo && (arguments[1] || has_enough_ammo(world, player)) && wants_to_fire_again(player);
}

static void act_as_mbf21(World *world, Player *player, WeaponLayer layer, CodePointer action) {
    const int32_t *arguments = arguments_of(world, player->sprites[layer].state);
    switch (action) {
    // clang-format off
    case A_WeaponProjectile: fire_patched_missile(world, player, arguments); break;
    case A_WeaponBulletAttack: fire_patched_bullets(world, player, arguments); break;
    case A_WeaponMeleeAttack: strike_as_patched(world, player, arguments); break;
    case A_WeaponAlert: make_noise(world, player->body, thing_of(world, player->body)->sector); break;
    case A_ConsumeAmmo: consume_amount(world, player, arguments[0]); break;
    // clang-format on
    case A_GunFlashTo:
        if (!arguments[1])
            set_state(world, player->body, STATE_PLAYER_FIRING);
        set_sprite(world, player, LAYER_FLASH, arguments[0]);
        break;
    default:
        if (takes_jump(world, player, action, arguments))
            set_sprite(world, player, layer, arguments[0]);
    }
}

static void act_as_later_engine(World *world, Player *player, WeaponLayer layer, CodePointer action) {
    if (action == A_FireOldBFG && has_game_rule(world, GAME_MBF_ACTIONS)) {
        recoil(world, player, OLD_BFG_PUSH);
        spend_ammo(world, player, 1);
        fire_old_bfg(world, player);
    } else if (action >= FIRST_LATER_WEAPON_ACTION && has_game_rule(world, GAME_MBF21_ACTIONS)) {
        act_as_mbf21(world, player, layer, action);
    } else if (action >= FIRST_THING_ACTION && action < FIRST_LATER_WEAPON_ACTION && action != A_PlaySound) {
        world->game->warnings |= WARNING_MISPLACED_ACTION;
    }
}

static void act(World *world, Player *player, WeaponLayer layer, CodePointer action) {
    WeaponSprite *sprite = &player->sprites[layer];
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
        if (!check_ammo(world, player) && has_game_rule(world, GAME_MBF21_WEAPONS))
            lower_weapon(world, player);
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
        flash(world, player, draw_random(world, RANDOM_PLASMA_FLASH) & 1);
        fire_player_missile(world, player, DOOM_PLASMA);
        break;
    case A_FireBFG:
        spend_ammo(world, player, world->defs->amounts.bfg_cells);
        fire_player_missile(world, player, DOOM_BFG_SHOT);
        break;
    case A_MissingState:
        raise_fault(world, FAULT_MISSING_STATE, TYPE_PLAYER);
        break;
    default: /* Doom's others are lights and sounds */
        act_as_later_engine(world, player, layer, action);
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
        if (state->misc[0])
            sprite->y = from_units(state->misc[1]);
        if (state->action && begin_action(world, number)) {
            act(world, player, layer, state->action);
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
