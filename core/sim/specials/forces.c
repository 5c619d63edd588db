#include "sim/specials/forces.h"

#include "defs/doom.h"
#include "sim/physics/friction.h"
#include "sim/physics/sight.h"
#include "sim/physics/touches.h"

enum { PUSH_PER_UNIT = UNIT >> 7, POINT_PUSH_SHIFT = 23 };

static void carry(World *world, int32_t id, Point push) {
    Thing *thing = edit_thing(world, id);
    thing->dx = add(thing->dx, push.x);
    thing->dy = add(thing->dy, push.y);
    thing->traits |= TRAIT_CARRIED;
}

static Point speed_of_conveyor(World *world, int32_t index) {
    const Force *belt = &world->forces.items[index];
    if (belt->driver == NONE)
        return (Point){belt->dx, belt->dy};
    Fixed height = add(sector_of(world, belt->driver)->floor, sector_of(world, belt->driver)->ceiling);
    Fixed change = sub(height, belt->driver_height);
    Point speed = {add(belt->speed.x, mul(belt->dx, change)), add(belt->speed.y, mul(belt->dy, change))};
    if (change) {
        Force *edited = TABLE_EDIT(world->forces, index);
        edited->driver_height = height;
        edited->speed = belt->accelerates ? speed : belt->speed;
    }
    return speed;
}

/* It carries what rests on its floor, and anything that is under its water. */
static void run_conveyor(World *world, int32_t sector, Point speed) {
    if (!speed.x && !speed.y)
        return;
    Fixed floor = sector_of(world, sector)->floor;
    const SectorState *water = water_of(world, sector);
    Fixed surface = water && water->floor > floor ? water->floor : INT32_MIN;
    FOR_EACH_TOUCH_OF (world, sector, touch) {
        int32_t id = world->touches.items[touch].thing;
        const Thing *thing = thing_of(world, id);
        if (!(thing->flags & THING_NO_CLIP) &&
            (thing->z < surface || (!(thing->flags & THING_NO_GRAVITY) && thing->z <= floor)))
            carry(world, id, speed);
    }
}

static void mark_friction(World *world, const Force *force, int32_t id) {
    Thing *body = POOL_EDIT(world->things, id);
    bool is_marked = body->friction && body->friction != USUAL_FRICTION;
    if (body->z <= sector_of(world, force->sector)->floor && (!is_marked || force->friction < body->friction)) {
        body->friction = force->friction;
        body->grip = force->grip;
    }
}

/* Wind blows at half strength on the ground, and not at all under water. A current runs only there. */
static void blow(World *world, const Force *force, int32_t id) {
    const Thing *body = thing_of(world, id);
    const SectorState *water = water_of(world, force->sector);
    Fixed ground = water                       ? water->floor
                   : force->kind == FORCE_WIND ? body->floor
                                               : sector_of(world, force->sector)->floor;
    Fixed eyes = is_whole_game(world) ? player_of(world, body)->eye_z : add(body->z, EYE_HEIGHT);
    bool is_down = body->z <= ground;
    bool is_felt = force->kind == FORCE_CURRENT ? is_down : !(is_down && water && eyes < ground);
    int halving = force->kind == FORCE_WIND && is_down;
    Fixed strength = is_felt ? PUSH_PER_UNIT : 0;
    carry(world, id, (Point){(to_units(force->dx) >> halving) * strength, (to_units(force->dy) >> halving) * strength});
}

static bool is_grounded_player(const Thing *thing) {
    return is_player_body(thing) && !(thing->flags & (THING_NO_GRAVITY | THING_NO_CLIP));
}

static void act_on_players(World *world, const Force *force) {
    FOR_EACH_TOUCH_OF (world, force->sector, touch) {
        int32_t id = world->touches.items[touch].thing;
        if (is_grounded_player(thing_of(world, id)))
            (force->kind == FORCE_FRICTION ? mark_friction : blow)(world, force, id);
    }
}

/* In Boom it falls off evenly with distance, and in MBF with the square. */
static Fixed push_from_point(const World *world, const Force *force, int32_t strength, const Thing *thing) {
    Fixed dx = sub(thing->x, force->centre.x), dy = sub(thing->y, force->centre.y);
    Fixed push = (strength - (to_units(rough_distance(dx, dy)) >> 1)) * (PUSH_PER_UNIT / 2);
    if (!has_game_rule(world, GAME_MBF_MONSTERS))
        return is_grounded_player(thing) ? push : 0;
    if (push <= 0 || thing->flags & THING_NO_CLIP || !(thing->flags & THING_SHOOTABLE || is_sentient(thing)))
        return 0;
    int64_t square = (int64_t)to_units(dx) * to_units(dx) + (int64_t)to_units(dy) * to_units(dy);
    return wrap(((int64_t)strength << POINT_PUSH_SHIFT) / (square + 1));
}

static void run_point_pusher(World *world, const Force *force) {
    int32_t strength = rough_distance(to_units(force->dx), to_units(force->dy));
    Box box = box_around(force->centre.x, force->centre.y, from_units(2 * strength));
    BlockRange blocks = blocks_under(world->blockmap, &box, MAX_RADIUS);
    Angle turn = thing_of(world, force->source)->type == BOOM_PUSHER ? ANGLE_180 : 0;
    FOR_EACH_BLOCK (world, blocks, block) {
        FOR_EACH_THING_IN (world, block, id) {
            const Thing *thing = thing_of(world, id);
            Fixed push = push_from_point(world, force, strength, thing);
            if (push <= 0 || !can_see(world, id, force->source))
                continue;
            Angle inwards = direction_of(sub(force->centre.x, thing->x), sub(force->centre.y, thing->y));
            carry(world, id, rotated((Point){push, 0}, inwards + turn));
        }
    }
}

void run_forces(World *world) {
    for (int32_t index = 0; index < world->forces.count; index++) {
        const Force *force = &world->forces.items[index];
        uint8_t allowed = sector_of(world, force->sector)->type.forces;
        if (force->kind == FORCE_CONVEYOR)
            run_conveyor(world, force->sector, speed_of_conveyor(world, index));
        else if (allowed & (force->kind == FORCE_FRICTION ? FORCES_OF_FRICTION : FORCES_OF_PUSHERS))
            (force->kind == FORCE_FROM_POINT ? run_point_pusher : act_on_players)(world, force);
    }
    wake(world, world->state.forces_thinker);
}
