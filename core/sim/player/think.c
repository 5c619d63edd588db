#include "sim/player/think.h"

#include "defs/doom.h"
#include "sim/physics/hitscan.h"
#include "sim/physics/motion.h"
#include "sim/player/harm.h"
#include "sim/player/weapons.h"

enum { MOST_BOB = 16 * UNIT, SAW_LUNGE = 100, RUNNING_STATES = 4 };
#define DEAD_TURN (ANGLE_90 / 18)

void stop_running(World *world, const Player *player) {
    int32_t state = thing_of(world, player->body)->state;
    if (state >= STATE_PLAYER_RUNNING && state < STATE_PLAYER_RUNNING + RUNNING_STATES)
        set_state(world, player->body, STATE_PLAYER_STILL);
}

/* The part of P_CalcHeight that bears on play: a weapon that has bobbed lower is put away sooner. */
static void measure_bob(Player *player, const Thing *body) {
    player->bob = lesser(add(mul(body->dx, body->dx), mul(body->dy, body->dy)) >> 2, MOST_BOB);
}

/* P_DeathThink */
static void lie_dead(World *world, Player *player, Thing *body) {
    run_weapon(world, player);
    measure_bob(player, body);
    if (player->attacker != NONE && player->attacker != player->body) {
        Angle goal = direction_between(body, thing_of(world, player->attacker)), left = goal - body->angle;
        body->angle = left < DEAD_TURN || left > 0 - DEAD_TURN ? goal
                      : left < ANGLE_180                       ? body->angle + DEAD_TURN
                                                               : body->angle - DEAD_TURN;
    }
    if (player->input.buttons & BUTTON_USE)
        player->status = PLAYER_AWAITS_REBIRTH;
}

static void wear_off_powers(Player *player, Thing *body) {
    if (player->powers[POWER_INVISIBLE] == 1)
        body->flags &= ~THING_SHADOW;
    for (Power power = 0; power < POWER_COUNT; power++)
        player->powers[power] -= player->powers[power] && power != POWER_BERSERK && power != POWER_MAP;
}

void run_player(World *world, Player *player) {
    Thing *body = edit_thing(world, player->body);
    TicInput *input = &player->input;
    if (body->flags & THING_JUST_ATTACKED) /* the chainsaw has bitten */
        *input = (TicInput){.forward = SAW_LUNGE, .buttons = input->buttons};
    body->flags &= ~(THING_JUST_ATTACKED | THING_NO_CLIP);
    if (player->status == PLAYER_DEAD) {
        lie_dead(world, player, body);
        return;
    }
    if (obey_input(world, player) && (input->forward || input->sideways) && body->state == STATE_PLAYER_STILL)
        set_state(world, player->body, STATE_PLAYER_RUNNING);
    measure_bob(player, body);
    feel_floor(world, player);
    if (input->buttons & BUTTON_CHANGE_WEAPON)
        request_weapon(world, player);
    if (input->buttons & BUTTON_USE && !player->holds_use)
        use_lines(world, player->body, body->angle);
    player->holds_use = input->buttons & BUTTON_USE;
    run_weapon(world, player);
    wear_off_powers(player, body);
}
