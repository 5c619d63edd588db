/* A plane moves first and asks afterwards whether any actor nearby lacks room. It never asks whether the move was to
 * blame, so an actor that was stuck already can hold up a floor that is moving away from it. */
#include "sim/physics/planes.h"

#include "sim/physics/touches.h"

void set_plane(World *world, int32_t sector, Plane plane, Fixed height) {
    SectorState *state = TABLE_EDIT(world->sectors, sector);
    *(plane == PLANE_FLOOR ? &state->floor : &state->ceiling) = height;
    set_add(&world->changed_sectors, sector);
    /* Torque reads the floors under a thing afresh, so a sleeping thing must hear of this. */
    if (plane == PLANE_FLOOR && has_rule(world, RULE_TORQUE)) {
        FOR_EACH_TOUCH_OF (world, sector, touch) {
            const Thing *thing = thing_of(world, world->touches.items[touch].thing);
            if (thing->z > thing->dropoff && !(thing->flags & THING_SENTIENT))
                wake(world, thing->thinker);
        }
    }
}

void set_sector(World *world, int32_t sector, Fixed floor, Fixed ceiling) {
    set_plane(world, sector, PLANE_FLOOR, floor);
    set_plane(world, sector, PLANE_CEILING, ceiling);
}

typedef struct {
    Plane plane;
    Direction direction;
    Fixed from, to;
    bool is_snap; /* the last step, which jumps to the target even if that lies the other way */
    Crush crush;
} PlaneStep;

static bool can_be_blocked(const World *world, const PlaneStep *step) {
    if (step->is_snap) {
        if (has_rule(world, RULE_DIRECTED_SNAPS))
            return step->plane == PLANE_FLOOR ? step->to > step->from : step->to < step->from;
        return true;
    }
    if (step->plane == PLANE_CEILING)
        return step->direction == DOWN;
    if (has_rule(world, RULE_UNBLOCKABLE_DESCENT))
        return step->direction == UP;
    return true;
}

static bool presses_on(const World *world, const PlaneStep *step) {
    if (step->is_snap || step->crush != CRUSH_HURTS)
        return false;
    return step->plane == PLANE_CEILING || (step->direction == UP && !has_rule(world, RULE_BOOM_FLOORS));
}

/* Boom keeps a sector's planes from crossing. */
static Fixed capped_target(const World *world, const Mover *mover, Fixed target) {
    const SectorState *sector = sector_of(world, mover->sector);
    if (!has_rule(world, RULE_BOOM_FLOORS))
        return target;
    if (mover->plane == PLANE_FLOOR)
        return mover->direction == UP ? lesser(target, sector->ceiling) : target;
    return mover->direction == DOWN ? greater(target, sector->floor) : target;
}

static PlaneStep plan_step(const World *world, const Mover *mover, Fixed target, Crush crush) {
    Fixed from = plane_height(world, mover->sector, mover->plane);
    Fixed to = mover->direction == UP ? add(from, mover->speed) : sub(from, mover->speed);
    bool is_snap = mover->direction == UP ? to > target : to < target;
    return (PlaneStep){mover->plane, mover->direction, from, is_snap ? target : to, is_snap, crush};
}

PlaneResult move_plane(World *world, const Mover *mover, Fixed target, Crush crush) {
    int32_t sector = mover->sector;
    target = capped_target(world, mover, target);
    PlaneStep step = plan_step(world, mover, target, crush);
    EMIT(world, PLANE_TRIED, sector, step.plane, step.from, step.to, target, step.direction, step.is_snap, crush != 0);
    set_plane(world, sector, step.plane, step.to);
    int32_t blocker = change_sector(world, sector, crush, false);
    if (!can_be_blocked(world, &step))
        blocker = NONE;
    bool is_undone = blocker != NONE && !presses_on(world, &step);
    if (is_undone) {
        set_plane(world, sector, step.plane, step.from);
        EMIT(world, PLANE_UNDONE, sector, step.plane, step.from, step.to, blocker);
        change_sector(world, sector, crush, true);
    }
    /* A snap counts as arrival even when it was undone, so the plane stays short for good. */
    PlaneResult result = step.is_snap ? PLANE_ARRIVED : blocker != NONE ? PLANE_BLOCKED : PLANE_OK;
    EMIT(world, PLANE_MOVED, sector, step.plane, step.from, step.to, target, result, blocker, is_undone,
         mover->kind == MOVER_RAW);
    return result;
}
