#include "sim/actors/hazards.h"

#include "sim/physics/links.h"
#include "sim/physics/touches.h"
#include "sim/specials/movers.h"

/* MBF's list has Doom's and Boom's lifts, less a few. Of the elevators it has those that are walked over. */
static bool starts_lift(int32_t type) {
    enum { STOP_LIFTS_ONCE = 54, STOP_LIFTS = 89, WALKED_TOGGLE = 212 };
    if (type == STOP_LIFTS_ONCE || type == STOP_LIFTS || type == WALKED_TOGGLE)
        return false;
    Special special = special_numbered(type);
    return !is_generalized(&special) && (special.action == ACTION_LIFT || special.action == ACTION_STOP_LIFTS ||
                                         (special.action == ACTION_ELEVATOR && special.activation == BY_WALKING));
}

bool is_on_lift(const World *world, const Thing *thing) {
    int32_t running = sector_of(world, thing->sector)->movers[PLANE_FLOOR];
    const Mover *mover = running == NONE ? NULL : mover_of(world, running);
    if (mover && is_lift(mover) && (!mover->frozen || mover->has_toggled))
        return true;
    const Senses *senses = world->game->senses;
    for (int32_t line = senses->first_tagged_line[thing->sector]; line != NONE; line = senses->next_tagged_line[line])
        if (starts_lift(world->line_specials.items[line]))
            return true;
    return false;
}

Direction ceiling_over(const World *world, const Thing *thing) {
    Direction found = WAITING;
    FOR_EACH_TOUCH_BY(world, thing, touch) {
        int32_t running = sector_of(world, world->touches.items[touch].sector)->movers[PLANE_CEILING];
        const Mover *mover = running == NONE ? NULL : mover_of(world, running);
        if (mover && is_ceiling_mover(mover) && !mover->frozen && found != DOWN)
            found = mover->direction;
    }
    return found;
}

Point way_off_ledge(World *world, const Thing *thing) {
    enum { PULL = 32 };
    const IndexList *crossed = find_crossed_lines(world, box_around(thing->x, thing->y, thing->radius));
    Point way = {0, 0};
    for (int32_t i = 0; i < crossed->count; i++) {
        const Line *line = line_of(world, crossed->items[i]);
        if (line->back == NONE)
            continue;
        Fixed front = sector_of(world, line->front)->floor, back = sector_of(world, line->back)->floor;
        if (greater(front, back) != thing->z || lesser(front, back) >= sub(thing->z, MAX_STEP))
            continue;
        const Ray *ray = &line->ray;
        Angle along = back > front ? direction_of(ray->dx, ray->dy) : direction_of(negate(ray->dx), negate(ray->dy));
        way = (Point){sub(way.x, sine(along) * PULL), add(way.y, cosine(along) * PULL)};
    }
    return way;
}
