#include "sim/actors/mbf21_actions.h"

#include "sim/actors/effects.h"
#include "sim/actors/mbf21_attacks.h"
#include "sim/actors/noise.h"
#include "sim/actors/seeking.h"
#include "sim/actors/sides.h"
#include "sim/actors/vile.h"
#include "sim/physics/links.h"
#include "sim/physics/missiles.h"
#include "sim/physics/touches.h"

static bool is_of_thrown_type(const World *world, const Thing *thing) {
    return type_of(world, thing)->flags & (THING_MISSILE | THING_BOUNCES);
}

/* A_SpawnObject. Its place and momentum are given as the parent would see them. */
static void spawn_object(World *world, int32_t id, const int32_t *arguments) {
    enum { TYPE, TURN, AHEAD, LEFT, ABOVE, SPEED_AHEAD, SPEED_LEFT, CLIMB };
    const Thing *parent = thing_of(world, id);
    if (!arguments[TYPE])
        return;
    Angle angle = parent->angle + turn_of_degrees(arguments[TURN]);
    Point away = rotated((Point){arguments[AHEAD], arguments[LEFT]}, angle);
    Point momentum = rotated((Point){arguments[SPEED_AHEAD], arguments[SPEED_LEFT]}, angle);
    Thing *born = edit_thing(world, spawn_thing_at(world, arguments[TYPE] - 1, add(parent->x, away.x),
                                                   add(parent->y, away.y), add(parent->z, arguments[ABOVE])));
    born->angle = angle;
    born->dx = momentum.x;
    born->dy = momentum.y;
    born->dz = arguments[CLIMB];
    if (is_of_thrown_type(world, born)) {
        bool is_fragment = is_of_thrown_type(world, parent);
        refer_to(world, &born->target, is_fragment ? parent->target : id);
        refer_to(world, &born->tracer, is_fragment ? parent->tracer : parent->target);
    }
}

static void fire_projectile(World *world, int32_t id, const int32_t *arguments) {
    if (!arguments[0] || !face_target(world, id))
        return;
    int32_t missile = fire_missile(world, arguments[0] - 1, id, thing_of(world, id)->target);
    redirect_missile(world, missile, id, arguments);
    refer_to(world, &edit_thing(world, missile)->tracer, thing_of(world, id)->target);
}

static void fire_bullets(World *world, int32_t id, const int32_t *arguments) {
    if (face_target(world, id))
        fire_scattered_bullets(
            world, id, take_aim(world, id, thing_of(world, id)->angle, from_units(BULLET_RANGE_UNITS)), arguments);
}

static void strike_target(World *world, int32_t id, const int32_t *arguments) {
    enum { FACTOR, SIDES, REACH = 3 };
    const Thing *thing = thing_of(world, id);
    Fixed reach = arguments[REACH] ? arguments[REACH] : type_of(world, thing)->melee_range;
    if (face_target(world, id) && is_within_reach(world, id, reach))
        damage_thing(world, thing->target, id, id, draw_patched_damage(world, id, arguments[FACTOR], arguments[SIDES]));
}

/* The first argument of each jump is where to. */
static bool takes_jump(World *world, int32_t id, CodePointer action, const int32_t *arguments) {
    const Thing *thing = thing_of(world, id);
    if (action == A_JumpIfHealthBelow)
        return thing->health < arguments[1];
    if (action == A_JumpIfFlagsSet) {
        Flags wanted = flags_of_bits((uint32_t)arguments[1], (uint32_t)arguments[2]);
        return !(wanted.flags & ~thing->flags) && !(wanted.traits & ~thing->traits);
    }
    int32_t other = action == A_JumpIfTargetInSight || action == A_JumpIfTargetCloser ? thing->target : thing->tracer;
    if (other == NONE)
        return false;
    if (action == A_JumpIfTargetInSight || action == A_JumpIfTracerInSight)
        return is_in_view(world, id, other, angle_of_degrees(arguments[1]));
    return distance_between(thing, thing_of(world, other)) < arguments[1];
}

/* The engine does not link it again, so it joins or leaves the blockmap only when it next moves. */
static void change_flags(World *world, int32_t id, const int32_t *arguments, bool adds) {
    Thing *thing = edit_thing(world, id);
    Flags changed = flags_of_bits((uint32_t)arguments[0], (uint32_t)arguments[1]);
    if (!adds && changed.flags & thing->flags & THING_NO_BLOCKMAP && thing->exists) {
        displace_thing(world, thing, thing->x, thing->y);
        if (thing->first_touch == NONE && !(thing->flags & THING_NO_SECTOR))
            update_touches(world, id, find_crossed_lines(world, box_around(thing->x, thing->y, thing->radius)));
    }
    thing->flags = adds ? thing->flags | changed.flags : thing->flags & ~changed.flags;
    thing->traits = adds ? thing->traits | changed.traits : thing->traits & ~changed.traits;
    note_if_friend(world, thing);
}

void run_mbf21_action(World *world, int32_t id, CodePointer action) {
    Thing *thing = edit_thing(world, id);
    const int32_t *arguments = arguments_of(world, thing->state);
    switch (action) {
    // clang-format off
    case A_SpawnObject: spawn_object(world, id, arguments); break;
    case A_MonsterProjectile: fire_projectile(world, id, arguments); break;
    case A_MonsterBulletAttack: fire_bullets(world, id, arguments); break;
    case A_MonsterMeleeAttack: strike_target(world, id, arguments); break;
    case A_RadiusDamage: blast(world, id, thing->target, arguments[0], arguments[1]); break;
    case A_NoiseAlert: if (thing->target != NONE) make_noise(world, thing->target, thing->sector); break;
    case A_HealChase: raise_dead_or_chase(world, id, type_of(world, thing)->radius, state_or_missing(world, arguments[0])); break;
    case A_SeekTracer: seek_tracer(world, id, angle_of_degrees(arguments[0]), angle_of_degrees(arguments[1])); break;
    case A_FindTracer: find_tracer(world, id, angle_of_degrees(arguments[0]), arguments[1]); break;
    case A_ClearTracer: refer_to(world, &thing->tracer, NONE); break;
    case A_AddFlags: case A_RemoveFlags: change_flags(world, id, arguments, action == A_AddFlags); break;
    // clang-format on
    default:
        if (takes_jump(world, id, action, arguments))
            set_state(world, id, state_or_missing(world, arguments[0]));
    }
}
