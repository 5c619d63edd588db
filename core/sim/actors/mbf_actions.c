#include "sim/actors/mbf_actions.h"

#include "sim/actors/chase.h"
#include "sim/actors/effects.h"
#include "sim/actors/sides.h"
#include "sim/physics/impacts.h"
#include "sim/physics/missiles.h"
#include "sim/specials/activate.h"

/* A_Mushroom: an explosion, and a fountain of fireballs that fall. */
static void erupt(World *world, int32_t id, const int32_t misc[2]) {
    enum { SPACING = 8, USUAL_STEEPNESS = 4 * UNIT, USUAL_SHARE = UNIT / 2 };
    const Thing *thing = thing_of(world, id);
    int64_t steepness = misc[0] ? misc[0] : USUAL_STEEPNESS, spread = type_of(world, thing)->damage;
    Fixed share = misc[1] ? misc[1] : USUAL_SHARE;
    explode(world, id, EXPLOSION_DAMAGE);
    for (int64_t east = -spread; east <= spread; east += SPACING) {
        for (int64_t north = -spread; north <= spread; north += SPACING) {
            if (!begin_action(world, thing->state)) /* so that a huge spread ends in a fault */
                return;
            world->game->depth--;
            Thing aim = *thing;
            aim.x = add(aim.x, from_units((int32_t)east));
            aim.y = add(aim.y, from_units((int32_t)north));
            aim.z = add(aim.z, wrap(rough_distance((int32_t)east, (int32_t)north) * steepness));
            Thing *ball = edit_thing(world, fire_missile_at(world, DOOM_MANCUBUS_SHOT, id, &aim));
            ball->dx = mul(ball->dx, share);
            ball->dy = mul(ball->dy, share);
            ball->dz = mul(ball->dz, share);
            ball->flags &= ~THING_NO_GRAVITY;
        }
    }
}

/* A_Spawn. It does not move the new thing to its side's list. */
static void spawn_here(World *world, const Thing *parent, int32_t type, int32_t units_above) {
    if (type == NONE)
        return;
    Thing *born =
        edit_thing(world, spawn_thing_at(world, type, parent->x, parent->y, add(parent->z, from_units(units_above))));
    if (!has_game_rule(world, GAME_SPAWNS_KEEP_OWN_SIDE))
        copy_side(born, parent);
    note_if_friend(world, born);
}

static Angle angle_of_whole_degrees(int32_t degrees) {
    return (Angle)(((uint64_t)(int64_t)degrees << 32) / 360);
}

/* A_LineEffect. The engine writes the type back into the frame, so what works once does so once in the whole game. */
static void act_as_line(World *world, int32_t id, const int32_t misc[2]) {
    int32_t state = thing_of(world, id)->state, at = 0;
    while (at < world->changed_effects.count && world->changed_effects.items[at].state != state)
        at++;
    if (at == world->changed_effects.count)
        TABLE_PUSH(world->changed_effects, ((ChangedEffect){state, (uint16_t)misc[0]}));
    int32_t type = world->changed_effects.items[at].line_type;
    world->game->warnings |= type ? 0 : WARNING_SPENT_LINE_EFFECT;
    int32_t outer = world->game->impostor;
    world->game->impostor = id;
    type = pretend_line(world, type, misc[1], id, AS_KEYLESS_PLAYER);
    world->game->impostor = outer;
    TABLE_EDIT(world->changed_effects, at)->line_type = type;
}

/* A_BetaSkullAttack, at any distance. */
static void sap(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id), *target = target_of(world, thing);
    if (!target || target->type == DOOM_LOST_SOUL)
        return;
    face_target(world, id);
    damage_thing(world, thing->target, id, id, draw_impact_damage(world, RANDOM_RAM, thing));
}

void run_mbf_action(World *world, int32_t id, CodePointer action) {
    Thing *thing = edit_thing(world, id);
    const int32_t *misc = world->defs->states[thing->state].misc;
    switch (action) {
    // clang-format off
    case A_Detonate: explode(world, id, type_of(world, thing)->damage); break;
    case A_Mushroom: erupt(world, id, misc); break;
    case A_Die: finish_off(world, id); break;
    case A_Spawn: spawn_here(world, thing, misc[0] - 1, misc[1]); break;
    case A_Turn: thing->angle += angle_of_whole_degrees(misc[0]); break;
    case A_Face: thing->angle = angle_of_whole_degrees(misc[0]); break;
    case A_LineEffect: act_as_line(world, id, misc); break;
    case A_BetaSkullAttack: sap(world, id); break;
    case A_Stop: thing->dx = thing->dy = thing->dz = 0; break;
    // clang-format on
    case A_Scratch:
        if (face_target(world, id) && is_in_melee_range(world, id))
            damage_thing(world, thing->target, id, id, misc[0]);
        break;
    case A_RandomJump:
        if (draw_random(world, RANDOM_JUMP) < misc[1])
            set_state(world, id, state_or_missing(world, misc[0]));
        break;
    default: /* a sound */
        break;
    }
}
