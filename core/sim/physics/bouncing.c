#include "sim/physics/bouncing.h"

#include "sim/damage.h"
#include "sim/physics/friction.h"
#include "sim/physics/impacts.h"

enum { GRAVITY_PER_MASS = UNIT / 256, HEAVY_BOUNCE = 29491, FLOATING_BOUNCE = 45875, LIVELY_BOUNCE = 55705 };

static void reflect(Thing *thing, const Ray *wall) {
    int64_t dx = to_units(wall->dx), dy = to_units(wall->dy), square = wrap(dx * dx + dy * dy);
    Fixed share = square ? wrap(wrap(dx * thing->dx + dy * thing->dy) / square) : 0;
    Point along = {mul(share, wall->dx), mul(share, wall->dy)};
    thing->dx = sub(add(along.x, along.x), thing->dx);
    thing->dy = sub(add(along.y, along.y), thing->dy);
    if (!(thing->flags & THING_NO_GRAVITY)) {
        thing->dx = add(thing->dx, along.x) / 2;
        thing->dy = add(thing->dy, along.y) / 2;
    }
}

bool bounce_off_wall(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    int32_t wall = world->state.probe.last_line;
    if (thing->flags & THING_MISSILE ||
        !(thing->flags & THING_BOUNCES || (!is_player_body(thing) && wall != NONE && is_on_ice(world, thing))))
        return false;
    if (wall == NONE)
        thing->dx = thing->dy = 0;
    else
        reflect(thing, &line_of(world, wall)->ray);
    return true;
}

static Fixed weight_of(const World *world, const Thing *thing) {
    return wrap((int64_t)type_of(world, thing)->mass * GRAVITY_PER_MASS);
}

static bool bounce_off_floor(World *world, int32_t id, Thing *thing) {
    thing->dz = negate(thing->dz);
    if (!(thing->flags & THING_NO_GRAVITY)) {
        Fixed kept = !(thing->flags & THING_FLOATS) ? HEAVY_BOUNCE
                     : thing->flags & THING_DROPOFF ? LIVELY_BOUNCE
                                                    : FLOATING_BOUNCE;
        thing->dz = mul(thing->dz, kept);
        thing->dz = magnitude(thing->dz) > wrap((int64_t)weight_of(world, thing) * 4) ? thing->dz : 0;
    }
    if (!(thing->flags & THING_TOUCHY && thing->traits & TRAIT_ARMED) || thing->health <= 0)
        return true;
    finish_off(world, id);
    return false;
}

static void bounce_off_ceiling(World *world, int32_t id, Thing *thing) {
    bool is_sky = has_sky(world, thing->sector);
    if (is_sky && thing->flags & THING_MISSILE)
        remove_thing(world, id);
    else if (!is_sky || thing->flags & THING_NO_GRAVITY)
        thing->dz = negate(thing->dz);
}

bool bounce_vertically(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    Fixed z = add(thing->z, thing->dz), highest = sub(thing->ceiling, thing->height);
    bool hits_floor = z <= thing->floor, hits_ceiling = !hits_floor && z >= highest, may_float = true;
    thing->z = hits_floor ? thing->floor : hits_ceiling ? highest : z;
    if (hits_floor && thing->dz < 0) {
        may_float = bounce_off_floor(world, id, thing);
    } else if (hits_ceiling && thing->dz > 0) {
        bounce_off_ceiling(world, id, thing);
    } else if (hits_floor || hits_ceiling) { /* the plane has overtaken it */
        thing->dz = 0;
        if (thing->flags & THING_MISSILE)
            stop_missile(world, id, NONE, NONE);
    } else if (!(thing->flags & THING_NO_GRAVITY)) {
        thing->dz = sub(thing->dz, weight_of(world, thing));
    }
    return may_float && thing->flags & THING_FLOATS && is_sentient(thing);
}
