#include "sim/physics/friction.h"

#include "sim/physics/touches.h"

enum { SLOWEST_IN_MUD = 15000 };

static bool is_down_in(const World *world, const Thing *thing, int32_t sector) {
    const SectorState *water = water_of(world, sector);
    return thing->z <= sector_of(world, sector)->floor || (water && thing->z <= water->floor);
}

/* Mud counts before ice. */
Footing footing_on_floors(const World *world, const Thing *thing) {
    Footing found = {USUAL_FRICTION, USUAL_GRIP};
    if (!has_floor_effects(world) || thing->flags & (THING_NO_CLIP | THING_NO_GRAVITY))
        return found;
    FOR_EACH_TOUCH_BY(world, thing, touch) {
        int32_t sector = world->touches.items[touch].sector;
        const BoomSector *floor = &world->boom_sectors.items[sector];
        if (sector_of(world, sector)->type.forces & FORCES_OF_FRICTION &&
            (floor->friction < found.friction || found.friction == USUAL_FRICTION) && is_down_in(world, thing, sector))
            found = (Footing){floor->friction, floor->grip};
    }
    return found;
}

static Footing take_marked_footing(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    if (!thing->friction || thing->friction == USUAL_FRICTION || thing->flags & (THING_NO_CLIP | THING_NO_GRAVITY))
        return (Footing){USUAL_FRICTION, USUAL_GRIP};
    Footing marked = {thing->friction, thing->grip};
    thing->grip = USUAL_GRIP;
    return marked;
}

Footing take_footing(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    Footing footing =
        has_rule(world, RULE_FRICTION_FOR_ALL) ? footing_on_floors(world, thing) : take_marked_footing(world, id);
    Fixed speed = rough_distance(thing->dx, thing->dy);
    for (Fixed mark = SLOWEST_IN_MUD; footing.friction < USUAL_FRICTION && mark <= 4 * SLOWEST_IN_MUD; mark *= 2)
        footing.grip *= speed > mark ? 2 : 1;
    return footing;
}

Fixed take_friction(World *world, int32_t id, Point from) {
    Thing *thing = edit_thing(world, id);
    if (has_rule(world, RULE_FRICTION_FOR_ALL))
        return footing_on_floors(world, thing).friction;
    Fixed marked = thing->friction;
    thing->friction = 0;
    return marked && (thing->x != from.x || thing->y != from.y) ? marked : USUAL_FRICTION;
}

bool is_on_ice(const World *world, const Thing *thing) {
    if (has_rule(world, RULE_FRICTION_FOR_ALL))
        return thing->z <= thing->floor && footing_on_floors(world, thing).friction > USUAL_FRICTION;
    return world->state.is_on_ground && thing->friction > USUAL_FRICTION;
}
