#include "sim/player/think.h"

#include "defs/doom.h"
#include "sim/physics/friction.h"
#include "sim/physics/hitscan.h"
#include "sim/physics/motion.h"
#include "sim/player/ammunition.h"
#include "sim/player/harm.h"
#include "sim/player/weapons.h"

enum { MOST_BOB = 16 * UNIT, SAW_LUNGE = 100, RUNNING_STATES = 4 };
enum { DEAD_EYE_HEIGHT = 6 * UNIT, EYES_UNDER_CEILING = 4 * UNIT, NOD_PER_TIC = 409 };
#define DEAD_TURN (ANGLE_90 / 18)

void stop_running(World *world, const Player *player) {
    int32_t state = thing_of(world, player->body)->state;
    if (state >= STATE_PLAYER_RUNNING && state < STATE_PLAYER_RUNNING + RUNNING_STATES)
        set_state(world, player->body, STATE_PLAYER_STILL);
}

/* A weapon that has bobbed lower is put away sooner. */
static Fixed bob_of(const World *world, const Player *player, const Thing *body) {
    Point speed = has_game_rule(world, GAME_MBF_WEAPONS) ? player->effort : (Point){body->dx, body->dy};
    Fixed bob = has_game_rule(world, GAME_NO_BOBBING) ? 0 : add(mul(speed.x, speed.x), mul(speed.y, speed.y)) >> 2;
    return lesser(bob, body->friction > USUAL_FRICTION ? MOST_BOB / 4 : MOST_BOB);
}

static void recover_eyes(Player *player) {
    player->eye_height = add(player->eye_height, player->eye_recovery);
    if (player->eye_height > EYE_HEIGHT)
        player->eye_recovery = 0;
    else if (player->eye_height < EYE_HEIGHT / 2)
        player->eye_recovery = greater(player->eye_recovery, 1);
    player->eye_height = clamp(player->eye_height, EYE_HEIGHT / 2, EYE_HEIGHT);
    if (player->eye_recovery) /* which stays other than 0 until they are up */
        player->eye_recovery = player->eye_recovery == -UNIT / 4 ? 1 : add(player->eye_recovery, UNIT / 4);
}

void measure_view(World *world, Player *player) {
    const Thing *body = thing_of(world, player->body);
    player->bob = bob_of(world, player, body);
    if (world->state.is_on_ground && player->status == PLAYER_ALIVE)
        recover_eyes(player);
    Fixed nod = mul(player->bob / 2, sine((Angle)world->state.tic * NOD_PER_TIC << FINE_SHIFT));
    Fixed height = world->state.is_on_ground ? add(player->eye_height, nod) : EYE_HEIGHT;
    player->eye_z = lesser(add(body->z, height), sub(body->ceiling, EYES_UNDER_CEILING));
}

/* P_DeathThink */
static void lie_dead(World *world, Player *player, Thing *body) {
    run_weapon(world, player);
    world->state.is_on_ground = body->z <= body->floor;
    player->eye_height = greater(sub(player->eye_height, UNIT), DEAD_EYE_HEIGHT);
    player->eye_recovery = 0;
    measure_view(world, player);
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
    bool looks_busy = input->forward || input->sideways || has_game_rule(world, GAME_PLAYERS_ALWAYS_RUN);
    if (obey_input(world, player) && looks_busy && body->state == STATE_PLAYER_STILL)
        set_state(world, player->body, STATE_PLAYER_RUNNING);
    measure_view(world, player);
    feel_floor(world, player);
    if (input->buttons & BUTTON_CHANGE_WEAPON)
        request_weapon(world, player);
    if (input->buttons & BUTTON_USE && !player->holds_use)
        use_lines(world, player->body, body->angle);
    player->holds_use = input->buttons & BUTTON_USE;
    run_weapon(world, player);
    wear_off_powers(player, body);
}
