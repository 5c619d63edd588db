#include "sim/physics/motion.h"

#include "sim/damage.h"
#include "sim/physics/bouncing.h"
#include "sim/physics/friction.h"
#include "sim/physics/impacts.h"

enum { STOPPING_SPEED = 4096, GRAVITY = UNIT, HARD_LANDING = -8 * GRAVITY, EYE_RECOVERY_SHIFT = 3 };

static void thrust_player(World *world, Player *player, Angle angle, int32_t input, Footing footing) {
    if (!input)
        return;
    push_thing(edit_thing(world, player->body), angle, wrap((int64_t)input * footing.grip));
    if (has_game_rule(world, GAME_MBF_WEAPONS)) {
        Point effort =
            rotated((Point){input * (footing.friction < USUAL_FRICTION ? footing.grip : USUAL_GRIP), 0}, angle);
        player->effort = (Point){add(player->effort.x, effort.x), add(player->effort.y, effort.y)};
    }
}

bool obey_input(World *world, Player *player) {
    const TicInput *input = &player->input;
    const Thing *body = thing_of(world, player->body);
    if (body->reaction_time) {
        edit_thing(world, player->body)->reaction_time--;
        return false;
    }
    if (!IS_SMALL_BUILD) {
        if (input->turn)
            edit_thing(world, player->body)->angle += (Angle)input->turn << 16;
        world->state.is_on_ground = body->z <= body->floor;
    }
    if (body->z > body->floor && !has_game_flag(body, THING_BOUNCES))
        return true;
    Footing footing =
        has_floor_effects(world) ? take_footing(world, player->body) : (Footing){USUAL_FRICTION, USUAL_GRIP};
    thrust_player(world, player, body->angle, input->forward, footing);
    thrust_player(world, player, body->angle - ANGLE_90, input->sideways, footing);
    return true;
}

static bool is_driven(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    return is_player_body(thing) &&
           (player_of(world, thing)->input.forward || player_of(world, thing)->input.sideways) &&
           !(has_rule(world, RULE_DOLLS_STOP) && is_voodoo_doll(world, id) &&
             !(has_rule(world, RULE_CARRIED_DOLLS_GO_ON) && thing->traits & TRAIT_CARRIED));
}

static void slow_player(World *world, int32_t id, bool stops) {
    Player *owner = owner_of(world, id);
    if (stops && (owner || has_rule(world, RULE_DOLLS_STOP)))
        world->hooks->stop_running(world, player_of(world, thing_of(world, id)));
    Fixed kept = stops ? 0 : USUAL_FRICTION;
    if (owner)
        owner->effort = (Point){mul(owner->effort.x, kept), mul(owner->effort.y, kept)};
}

static void apply_friction(World *world, int32_t id, Point from) {
    Thing *thing = edit_thing(world, id);
    Fixed speed = greater(magnitude(thing->dx), magnitude(thing->dy));
    bool is_loose = thing->flags & (THING_CORPSE | THING_FALLING) ||
                    (has_game_flag(thing, THING_BOUNCES) && thing->z > thing->dropoff);
    bool slips_off_ledge = is_loose && speed > UNIT / 4 && thing->floor != sector_of(world, thing->sector)->floor;
    if (thing->z > thing->floor || slips_off_ledge)
        return;
    bool stops = speed < STOPPING_SPEED && !is_driven(world, id);
    if (is_whole_game(world) && is_player_body(thing))
        slow_player(world, id, stops);
    Fixed friction = stops ? 0 : has_floor_effects(world) ? take_friction(world, id, from) : USUAL_FRICTION;
    thing->dx = mul(thing->dx, friction);
    thing->dy = mul(thing->dy, friction);
}

void move_horizontally(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    Point from = {thing->x, thing->y};
    if (has_game_flag(thing, THING_CHARGING) && !thing->dx && !thing->dy) {
        thing->flags &= ~THING_CHARGING;
        thing->dz = 0;
        set_state(world, id, type_of(world, thing)->spawn_state);
    } else {
        move_by_momentum(world, id);
        if (!(thing->flags & (THING_MISSILE | THING_CHARGING)))
            apply_friction(world, id, from);
    }
    if (has_floor_effects(world))
        thing->traits &= ~TRAIT_CARRIED;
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
    Fixed landing; /* its momentum as it met the floor */
} Fall;

static bool bursts_on_planes(const Thing *thing) {
    return thing->flags & THING_MISSILE && !has_game_flag(thing, THING_NO_CLIP);
}

/* A lost soul is meant to bounce. Where it is reversed only after it has been stopped, it bounces off the far plane. */
static Fall land(const World *world, const Thing *thing, Fixed dz) {
    bool is_charging = has_game_flag(thing, THING_CHARGING), bounces = has_game_rule(world, GAME_SOULS_BOUNCE);
    Fixed landing = is_charging && bounces ? negate(dz) : dz, climb = greater(landing, 0);
    bool turns_late = is_charging && !bounces && !has_game_rule(world, GAME_SOULS_LAND);
    return (Fall){.z = thing->floor, .dz = turns_late ? -climb : climb, .hit_floor = true, .landing = landing};
}

static Fixed climb_after_ceiling(const World *world, const Thing *thing, Fixed dz) {
    if (!has_game_flag(thing, THING_CHARGING))
        return lesser(dz, 0);
    return has_game_rule(world, GAME_SOULS_BOUNCE_OFF_CEILINGS) ? lesser(negate(dz), 0) : negate(lesser(dz, 0));
}

/* From the height that its momentum has brought it to, against the floor and ceiling that it remembers. */
static Fall next_fall(const World *world, const Thing *thing, Fixed z) {
    Fall fall = {.z = add(z, float_step(world, thing, z)), .dz = thing->dz};
    bool is_light = has_game_trait(thing, TRAIT_LOW_GRAVITY);
    if (fall.z <= thing->floor) {
        fall = land(world, thing, fall.dz);
        if (bursts_on_planes(thing))
            return fall;
    } else if (is_light || !(thing->flags & THING_NO_GRAVITY)) {
        Fixed gravity = is_light ? GRAVITY / 8 : GRAVITY;
        fall.dz = fall.dz ? sub(fall.dz, gravity) : -2 * gravity;
    }
    if (add(fall.z, thing->height) > thing->ceiling) {
        fall.z = sub(thing->ceiling, thing->height);
        fall.dz = climb_after_ceiling(world, thing, fall.dz);
        fall.hit_floor = false;
        fall.hit_ceiling = true;
    }
    return fall;
}

bool is_out_of_place(const World *world, const Thing *thing) {
    if (thing->z == thing->floor)
        return false;
    Fall fall = next_fall(world, thing, add(thing->z, thing->dz));
    return fall.z != thing->z || fall.dz || floats_to_target(thing) ||
           (is_whole_game(world) && bursts_on_planes(thing));
}

/* A step up or a hard landing lowers a player's eyes for a moment. */
static void jolt_eyes(Player *player, const Thing *body, Fixed landing) {
    if (body->z < body->floor) {
        player->eye_height = sub(player->eye_height, sub(body->floor, body->z));
        player->eye_recovery = sub(EYE_HEIGHT, player->eye_height) >> EYE_RECOVERY_SHIFT;
    }
    if (landing < HARD_LANDING)
        player->eye_recovery = landing >> EYE_RECOVERY_SHIFT;
}

void move_vertically(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    bool bounces = has_game_flag(thing, THING_BOUNCES) && thing->dz;
    if (bounces && !bounce_vertically(world, id))
        return;
    Fall fall = next_fall(world, thing, add(thing->z, bounces ? 0 : thing->dz));
    if (is_whole_game(world) && !bounces && owner_of(world, id))
        jolt_eyes(owner_of(world, id), thing, fall.landing);
    if (has_game_flag(thing, THING_TOUCHY) && thing->traits & TRAIT_ARMED && fall.landing < 0)
        finish_off(world, id);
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
