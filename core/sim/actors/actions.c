#include "sim/actors/actions.h"

#include "sim/actors/attacks.h"
#include "sim/actors/bosses.h"
#include "sim/actors/effects.h"
#include "sim/actors/mbf21_actions.h"
#include "sim/actors/mbf_actions.h"
#include "sim/actors/souls.h"
#include "sim/actors/vile.h"

/* The death sounds of which the engine picks one at random: three of zombies, then two of imps. */
enum { FIRST_VARIED_SCREAM = 59, LAST_VARIED_SCREAM = 63 };

static const Attack attacks[CODE_POINTER_COUNT] = {
    [A_TroopAttack] = {8, 3, DOOM_IMP_SHOT, false, RANDOM_IMP},
    [A_SargAttack] = {10, 4, NONE, false, RANDOM_DEMON},
    [A_HeadAttack] = {6, 10, DOOM_CACODEMON_SHOT, false, RANDOM_CACODEMON},
    [A_BruisAttack] = {8, 10, DOOM_BARON_SHOT, true, RANDOM_BARON},
    [A_SkelFist] = {10, 6, NONE, false, RANDOM_REVENANT},
    [A_CyberAttack] = {.missile = DOOM_ROCKET},
    [A_BspiAttack] = {.missile = DOOM_ARACHNOTRON_SHOT},
};

static void scream(World *world, const Thing *thing) {
    int32_t sound = type_of(world, thing)->death_sound;
    if (sound >= FIRST_VARIED_SCREAM && sound <= LAST_VARIED_SCREAM)
        draw_random(world, RANDOM_SCREAM);
}

static void burst_into_souls(World *world, int32_t id) {
    edit_thing(world, id)->flags &= ~THING_SOLID;
    for (Angle turn = ANGLE_90; turn; turn += ANGLE_90)
        spit_soul(world, id, turn);
}

static void dispatch_later(World *world, int32_t id, CodePointer action) {
    if (action < FIRST_THING_ACTION || action >= FIRST_LATER_WEAPON_ACTION)
        world->game->warnings |= WARNING_MISPLACED_ACTION;
    else if (action >= FIRST_MBF21_ACTION && has_game_rule(world, GAME_MBF21_ACTIONS))
        run_mbf21_action(world, id, action);
    else if (action >= FIRST_MBF_ACTION && action < FIRST_MBF21_ACTION && has_game_rule(world, GAME_MBF_ACTIONS))
        run_mbf_action(world, id, action);
}

/* Doom's others only make sounds. */
static void dispatch(World *world, int32_t id, CodePointer action) {
    switch (action) {
    // clang-format off
    case A_Look: look(world, id); break;
    case A_Chase: case A_Hoof: case A_Metal: case A_BabyMetal: chase(world, id); break;
    case A_FaceTarget: case A_SkelWhoosh: case A_FatRaise: face_target(world, id); break;
    case A_Scream: scream(world, thing_of(world, id)); break;
    case A_Explode: explode(world, id, EXPLOSION_DAMAGE); break;
    case A_BFGSpray: spray_bfg(world, id); break;

    case A_TroopAttack: case A_SargAttack: case A_HeadAttack: case A_BruisAttack: case A_SkelFist: case A_CyberAttack:
    case A_BspiAttack: make_attack(world, id, attacks[action]); break;
    case A_PosAttack: fire_bullets(world, id, 1, RANDOM_ZOMBIEMAN); break;
    case A_CPosAttack: fire_bullets(world, id, 1, RANDOM_CHAINGUNNER); break;
    case A_SPosAttack: fire_bullets(world, id, 3, RANDOM_SHOTGUN_GUY); break;
    case A_CPosRefire: stop_firing_if_pointless(world, id, false); break;
    case A_SpidRefire: stop_firing_if_pointless(world, id, true); break;
    case A_FatAttack1: fire_mancubus_volley(world, id, 1); break;
    case A_FatAttack2: fire_mancubus_volley(world, id, 2); break;
    case A_FatAttack3: fire_mancubus_volley(world, id, 3); break;
    case A_SkelMissile: fire_homing_missile(world, id); break;
    case A_Tracer: home_in(world, id); break;

    case A_SkullAttack: charge(world, id); break;
    case A_PainAttack: if (face_target(world, id)) spit_soul(world, id, 0); break;
    case A_PainDie: burst_into_souls(world, id); break;

    case A_VileChase: raise_dead_or_chase(world, id, world->defs->types[DOOM_ARCH_VILE].radius, STATE_VILE_HEALING); break;
    case A_VileTarget: light_fire(world, id); break;
    case A_Fire: case A_StartFire: case A_FireCrackle: move_fire(world, id); break;
    case A_VileAttack: set_off_fire(world, id); break;

    case A_BossDeath: note_boss_death(world, id); break;
    case A_KeenDie: note_keen_death(world, id); break;
    case A_BrainAwake: wake_brain(world); break;
    case A_BrainSpit: spit_cube(world, id); break;
    case A_SpawnFly: case A_SpawnSound: fly_cube(world, id); break;
    case A_BrainScream: start_brain_explosions(world, id); break;
    case A_BrainExplode: continue_brain_explosions(world, id); break;
    case A_BrainDie: world->game->exit = EXIT_NORMAL; break;

    case A_MissingState: raise_fault(world, FAULT_MISSING_STATE, thing_of(world, id)->type); break;
    // clang-format on
    default:
        dispatch_later(world, id, action);
    }
}

void run_action(World *world, int32_t id, CodePointer action) {
    if (!begin_action(world, thing_of(world, id)->state))
        return;
    dispatch(world, id, action);
    world->game->depth--;
}

/* The engine stops there too, and leaves the thing frozen. */
bool has_looped(World *world, int32_t first, int32_t steps, int32_t state) {
    for (int32_t seen = first; steps--; seen = world->defs->states[seen].next) {
        if (seen == state) {
            world->game->warnings |= WARNING_STATE_CYCLE;
            return true;
        }
        if (++world->game->actions > MAX_ACTIONS_PER_TIC)
            raise_fault(world, FAULT_ENDLESS_ACTIONS, state);
    }
    return world->game->fault;
}
