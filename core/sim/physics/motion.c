#include "sim/physics/motion.h"

#include "sim/physics/impacts.h"

enum { THRUST_PER_INPUT = 2048, STOPPING_SPEED = 4096, FRICTION = 59392, GRAVITY = UNIT };

bool obey_input(World *world, const Player *player) {
    const TicInput *input = &player->input;
    const Thing *body = thing_of(world, player->body);
    if (body->reaction_time) {
        edit_thing(world, player->body)->reaction_time--;
        return false;
    }
    if (input->turn)
        edit_thing(world, player->body)->angle += (Angle)input->turn << 16;
    if (input->forward && body->z <= body->floor)
        push_thing(edit_thing(world, player->body), body->angle, input->forward * THRUST_PER_INPUT);
    if (input->sideways && body->z <= body->floor)
        push_thing(edit_thing(world, player->body), body->angle - ANGLE_90, input->sideways * THRUST_PER_INPUT);
    return true;
}

static bool is_driven(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    return is_player_body(thing) &&
           (player_of(world, thing)->input.forward || player_of(world, thing)->input.sideways) &&
           !(has_rule(world, RULE_DOLLS_STOP) && is_voodoo_doll(world, id));
}

static void apply_friction(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    Fixed speed = greater(magnitude(thing->dx), magnitude(thing->dy));
    bool slips_off_ledge = thing->flags & (THING_CORPSE | THING_FALLING) && speed > UNIT / 4 &&
                           thing->floor != sector_of(world, thing->sector)->floor;
    if (thing->z > thing->floor || slips_off_ledge)
        return;
    bool stops = speed < STOPPING_SPEED && !is_driven(world, id);
    if (is_whole_game(world) && stops && is_player_body(thing) && !is_voodoo_doll(world, id))
        world->hooks->stop_running(world, player_of(world, thing));
    thing->dx = stops ? 0 : mul(thing->dx, FRICTION);
    thing->dy = stops ? 0 : mul(thing->dy, FRICTION);
}

void move_horizontally(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    if (has_game_flag(thing, THING_CHARGING) && !thing->dx && !thing->dy) {
        thing->flags &= ~THING_CHARGING;
        thing->dz = 0;
        set_state(world, id, type_of(world, thing)->spawn_state);
        return;
    }
    move_by_momentum(world, id);
    if (!(thing->flags & (THING_MISSILE | THING_CHARGING)))
        apply_friction(world, id);
}

static bool floats_to_target(const Thing *thing) {
    return has_game_flag(thing, THING_FLOATS) && thing->target != NONE;
}

/* A flying monster makes for its target's height once it is near enough. */
static Fixed float_step(const World *world, const Thing *thing, Fixed z) {
    if (!floats_to_target(thing) || thing->flags & (THING_CHARGING | THING_CHANGING_HEIGHT))
        return 0;
    const Thing *target = thing_of(world, thing->target);
    Fixed rise = sub(add(target->z, thing->height >> 1), z);
    if (distance_between(thing, target) >= wrap((int64_t)magnitude(rise) * 3))
        return 0;
    return rise < 0 ? -FLOAT_SPEED : FLOAT_SPEED;
}

typedef struct {
    Fixed z, dz;
    bool hit_floor, hit_ceiling;
} Fall;

static bool bursts_on_planes(const Thing *thing) {
    return thing->flags & THING_MISSILE && !has_game_flag(thing, THING_NO_CLIP);
}

/* A lost soul is meant to bounce. Where it is reversed only after it has been stopped, it bounces off the far plane. */
static Fixed climb_after_floor(const World *world, const Thing *thing, Fixed dz) {
    if (!has_game_flag(thing, THING_CHARGING))
        return greater(dz, 0);
    return has_rule(world, RULE_SOULS_BOUNCE) ? greater(negate(dz), 0) : -greater(dz, 0);
}

/* Against the floor and ceiling that the thing remembers. */
static Fall next_fall(const World *world, const Thing *thing) {
    Fall fall = {.z = add(thing->z, thing->dz), .dz = thing->dz};
    fall.z = add(fall.z, float_step(world, thing, fall.z));
    bool is_light = is_whole_game(world) && has_trait(world, thing, TRAIT_LOW_GRAVITY);
    if (fall.z <= thing->floor) {
        fall = (Fall){.z = thing->floor, .dz = climb_after_floor(world, thing, fall.dz), .hit_floor = true};
        if (bursts_on_planes(thing))
            return fall;
    } else if (is_light || !(thing->flags & THING_NO_GRAVITY)) {
        Fixed gravity = is_light ? GRAVITY / 8 : GRAVITY;
        fall.dz = fall.dz ? sub(fall.dz, gravity) : -2 * gravity;
    }
    if (add(fall.z, thing->height) > thing->ceiling) {
        Fixed dz = has_game_flag(thing, THING_CHARGING) ? negate(lesser(fall.dz, 0)) : lesser(fall.dz, 0);
        fall = (Fall){.z = sub(thing->ceiling, thing->height), .dz = dz, .hit_ceiling = true};
    }
    return fall;
}

bool is_out_of_place(const World *world, const Thing *thing) {
    if (thing->z == thing->floor)
        return false;
    Fall fall = next_fall(world, thing);
    return fall.z != thing->z || fall.dz || floats_to_target(thing) ||
           (is_whole_game(world) && bursts_on_planes(thing));
}

void move_vertically(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    Fall fall = next_fall(world, thing);
    if (fall.z != thing->z || fall.dz != thing->dz) {
        EMIT(world, FELL, id, thing->z, fall.z, thing->floor);
        Thing *edited = edit_thing(world, id);
        edited->z = fall.z;
        edited->dz = fall.dz;
    }
    if (floats_to_target(thing)) /* which may come nearer */
        wake(world, thing->thinker);
    if (bursts_on_planes(thing) && (fall.hit_floor || fall.hit_ceiling))
        burst_missile(world, id, fall.hit_floor ? MISSILE_HIT_FLOOR : MISSILE_HIT_CEILING, NONE, NONE);
}
