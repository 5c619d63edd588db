/* A thing's turn: input, momentum, friction and gravity. */
#include "sim/physics/missiles.h"
#include "sim/physics/move.h"
#include "sim/things.h"

enum { THRUST_PER_INPUT = 2048, STOPPING_SPEED = 4096, FRICTION = 59392, GRAVITY = UNIT };

void face_player(World *world, Angle angle) {
    if (world->state.player != NONE)
        edit_thing(world, world->state.player)->angle = angle;
}

void hold_input(World *world, int32_t forward, int32_t sideways) {
    disturb(world);
    world->state.forward = (int8_t)forward;
    world->state.sideways = (int8_t)sideways;
}

void obey_input(World *world) {
    const WorldState *state = &world->state;
    if (state->player == NONE || state->player_is_dead)
        return;
    const Thing *player = thing_of(world, state->player);
    if (player->frozen_tics) {
        edit_thing(world, state->player)->frozen_tics--;
        return;
    }
    if (player->z > player->floor)
        return;
    if (state->forward)
        push_thing(edit_thing(world, state->player), player->angle, state->forward * THRUST_PER_INPUT);
    if (state->sideways)
        push_thing(edit_thing(world, state->player), player->angle - ANGLE_90, state->sideways * THRUST_PER_INPUT);
}

static bool is_driven(const World *world, int32_t id) {
    bool is_doll = id != world->state.player;
    return is_player_body(thing_of(world, id)) && (world->state.forward || world->state.sideways) &&
           !(is_doll && has_rule(world, RULE_MBF_DETAILS));
}

static void apply_friction(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    Fixed speed = greater(magnitude(thing->dx), magnitude(thing->dy));
    bool slips_off_ledge = thing->flags & (THING_CORPSE | THING_FALLING) && speed > UNIT / 4 &&
                           thing->floor != sector_of(world, thing->sector)->floor;
    if (thing->z > thing->floor || slips_off_ledge)
        return;
    bool stops = speed < STOPPING_SPEED && !is_driven(world, id);
    thing->dx = stops ? 0 : mul(thing->dx, FRICTION);
    thing->dy = stops ? 0 : mul(thing->dy, FRICTION);
}

typedef struct {
    Fixed z, dz;
    bool hit_floor, hit_ceiling;
} Fall;

/* P_ZMovement, against the floor and ceiling that the thing remembers. */
static Fall next_fall(const Thing *thing) {
    Fall fall = {.z = add(thing->z, thing->dz), .dz = thing->dz};
    if (fall.z <= thing->floor) {
        fall = (Fall){.z = thing->floor, .dz = greater(fall.dz, 0), .hit_floor = true};
        if (thing->flags & THING_MISSILE)
            return fall;
    } else if (!(thing->flags & THING_NO_GRAVITY)) {
        fall.dz = fall.dz ? sub(fall.dz, GRAVITY) : -2 * GRAVITY;
    }
    if (add(fall.z, thing->height) > thing->ceiling)
        fall = (Fall){.z = sub(thing->ceiling, thing->height), .dz = lesser(fall.dz, 0), .hit_ceiling = true};
    return fall;
}

bool is_out_of_place(const Thing *thing) {
    Fall fall = next_fall(thing);
    return thing->z != thing->floor && (fall.z != thing->z || fall.dz);
}

static void move_vertically(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    Fall fall = next_fall(thing);
    if (fall.z != thing->z || fall.dz != thing->dz) {
        EMIT(world, FELL, id, thing->z, fall.z, thing->floor);
        Thing *edited = edit_thing(world, id);
        edited->z = fall.z;
        edited->dz = fall.dz;
    }
    if (thing->flags & THING_MISSILE && (fall.hit_floor || fall.hit_ceiling))
        burst_missile(world, id, fall.hit_floor ? MISSILE_HIT_FLOOR : MISSILE_HIT_CEILING, NONE, NONE);
}

void run_thing(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    if (thing->exists && (thing->dx || thing->dy)) {
        move_by_momentum(world, id);
        if (!(thing->flags & THING_MISSILE))
            apply_friction(world, id);
    }
    if (!thing->exists)
        return;
    if (thing->z != thing->floor || thing->dz)
        move_vertically(world, id);
    else if (has_rule(world, RULE_TORQUE) && !thing->dx && !thing->dy && !(thing->flags & THING_SENTIENT))
        apply_torque(world, id);
    if (thing->flags & THING_EXPLODED)
        remove_thing(world, id);
}
