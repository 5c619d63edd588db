/* MBF tips lifeless things off the ledges that their centres overhang. A "gear" weakens the push as it goes on. */
#include "sim/physics/links.h"
#include "sim/physics/motion.h"

enum { EVEN_GEAR = 6, MAX_PUSH_SQUARED = 4 * UNIT };

typedef struct {
    Fixed dx, dy;
    int32_t gear;
} Tipping;

/* The cosine of the angle between a line and its nearer axis, which turns the longer component into a length. */
static Fixed slant_of(Fixed longer, Fixed shorter) {
    return sine(arctangent_entry(clamp(divide(shorter, longer) >> 5, 0, ARCTANGENT_STEPS)) + ANGLE_90);
}

static void tip_over_line(World *world, int32_t id, int32_t index, Tipping *tipping) {
    const Thing *thing = thing_of(world, id);
    const Line *line = line_of(world, index);
    const Ray *ray = &line->ray;
    if (line->back == NONE || (!ray->dx && !ray->dy))
        return;
    Fixed lever = wrap((int64_t)to_units(ray->dx) * (to_units(thing->y) - to_units(ray->y)) -
                       (int64_t)to_units(ray->dy) * (to_units(thing->x) - to_units(ray->x)));
    Fixed floor_under_centre = sector_of(world, lever < 0 ? line->front : line->back)->floor;
    Fixed floor_across = sector_of(world, lever < 0 ? line->back : line->front)->floor;
    if (floor_under_centre >= thing->z || floor_across < thing->z)
        return;

    Fixed longer = greater(magnitude(ray->dx), magnitude(ray->dy));
    Fixed slant = slant_of(longer, lesser(magnitude(ray->dx), magnitude(ray->dy)));
    Fixed strength = divide(mul(lever, slant * (1 << EVEN_GEAR) >> tipping->gear), longer);
    Fixed west = mul(ray->dy, strength), north = mul(ray->dx, strength);
    Fixed squared = add(mul(west, west), mul(north, north));
    for (; squared > MAX_PUSH_SQUARED && tipping->gear < TOP_GEAR; tipping->gear++) {
        west >>= 1;
        north >>= 1;
        squared >>= 1;
    }
    tipping->dx = sub(tipping->dx, west);
    tipping->dy = add(tipping->dy, north);
    if (west || north)
        EMIT(world, TIPPED, id, index, negate(west), north);
}

void apply_torque(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    bool was_falling = thing->flags & THING_FALLING;
    Tipping tipping = {0};
    if (thing->z > thing->dropoff && !(thing->flags & THING_NO_GRAVITY)) {
        const IndexList *lines = find_crossed_lines(world, box_around(thing->x, thing->y, thing->radius));
        tipping.gear = thing->gear;
        for (int32_t i = 0; i < lines->count; i++)
            tip_over_line(world, id, lines->items[i], &tipping);
        tipping.gear = was_falling || tipping.dx || tipping.dy ? lesser(tipping.gear + 1, TOP_GEAR) : 0;
    }
    bool is_falling = tipping.dx || tipping.dy;
    if (!is_falling && !was_falling && tipping.gear == thing->gear)
        return;
    Thing *edited = edit_thing(world, id);
    edited->dx = tipping.dx;
    edited->dy = tipping.dy;
    edited->gear = (uint8_t)tipping.gear;
    edited->flags = is_falling ? thing->flags | THING_FALLING : thing->flags & ~THING_FALLING;
}
