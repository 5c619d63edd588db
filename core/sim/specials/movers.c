#include "sim/specials/movers.h"

#include "sim/physics/planes.h"
#include "sim/specials/targets.h"

enum { FIVE_MINUTES = 10500, DOOR_SPEED = 2 * UNIT, CRUSHING_SPEED = UNIT / 8 };
enum { SECTOR_CLOSES_LATER = 10, SECTOR_OPENS_LATER = 14 };

/* A slot that is free holds the next such slot in place of a thinker. */
static int32_t take_slot(World *world) {
    int32_t index = world->state.free_mover;
    if (is_whole_game(world) && index != NONE) {
        world->state.free_mover = mover_of(world, index)->thinker;
        return index;
    }
    POOL_RESERVE(world->movers, world->movers.count + 1);
    return world->movers.count++;
}

void add_mover(World *world, Mover mover) {
    int32_t index = take_slot(world);
    mover.thinker = add_thinker(world, THINKER_MOVER, index);
    *POOL_EDIT(world->movers, index) = mover;
    if (mover.kind != MOVER_RAW)
        TABLE_EDIT(world->sectors, mover.sector)->movers[mover.plane] = index;
    if (has_boom_types(world) && mover.kind == MOVER_ELEVATOR)
        TABLE_EDIT(world->sectors, mover.sector)->movers[PLANE_CEILING] = index;
}

void set_sector_type(World *world, int32_t sector, SectorType type) {
    TABLE_EDIT(world->sectors, sector)->type = type;
    for (int32_t id = 0; has_boom_types(world) && type.number & SECTOR_KILLS_MONSTERS && id < world->things.count; id++)
        if (thing_of(world, id)->exists && thing_of(world, id)->sector == sector)
            wake(world, thing_of(world, id)->thinker);
}

Mover *edit_mover(World *world, int32_t index) {
    Mover *mover = POOL_EDIT(world->movers, index);
    wake(world, mover->thinker);
    return mover;
}

int32_t mover_in_the_way(const World *world, int32_t sector, Plane plane) {
    const int32_t *movers = sector_of(world, sector)->movers;
    return movers[plane] != NONE || has_rule(world, RULE_SEPARATE_PLANES) ? movers[plane] : movers[!plane];
}

void start_plane(World *world, int32_t sector, Plane plane, Direction direction, Fixed speed, Fixed target,
                 bool crush) {
    add_mover(world, (Mover){.kind = MOVER_RAW,
                             .sector = sector,
                             .plane = plane,
                             .direction = direction,
                             .speed = speed,
                             .bottom = target,
                             .top = target,
                             .crush = crush ? CRUSH_HURTS : CRUSH_NOT,
                             .new_texture = NONE});
}

void start_timed_door(World *world, int32_t sector) {
    int32_t type = starting_type_of(world, sector);
    if (type != SECTOR_CLOSES_LATER && type != SECTOR_OPENS_LATER)
        return;
    Mover door = {.kind = MOVER_DOOR_CYCLE,
                  .sector = sector,
                  .plane = PLANE_CEILING,
                  .speed = DOOR_SPEED,
                  .countdown = HALF_MINUTE,
                  .new_texture = NONE};
    if (type == SECTOR_OPENS_LATER) {
        door.kind = MOVER_DOOR_OPEN_LATER;
        door.top = find_target(world, sector, TARGET_DOOR_TOP);
        door.wait = DOOR_WAIT;
        door.countdown = FIVE_MINUTES;
    }
    add_mover(world, door);
    TABLE_EDIT(world->sectors, sector)->type.number = 0;
}

/* The plane counts as free even if a second mover has since been started on it. */
static void finish(World *world, Mover *mover) {
    mover->finished = true;
    if (mover->kind == MOVER_RAW)
        return;
    SectorState *sector = TABLE_EDIT(world->sectors, mover->sector);
    sector->movers[mover->plane] = NONE;
    if (has_boom_types(world) && mover->kind == MOVER_ELEVATOR)
        sector->movers[PLANE_CEILING] = NONE;
    if (mover->new_texture == NONE)
        return;
    if (has_boom_types(world) && mover->plane == PLANE_CEILING)
        sector->has_sky = mover->new_texture;
    else
        sector->floor_texture = mover->new_texture;
    if (!IS_SMALL_BUILD && !mover->keeps_type)
        set_sector_type(world, mover->sector, mover->new_type);
}

/* A wait of 0 or less never ends. */
static void wait_for(Mover *mover, int32_t tics) {
    mover->direction = WAITING;
    mover->countdown = tics;
}

static void end_wait(const World *world, Mover *mover) {
    if (is_lift(mover))
        mover->direction = sector_of(world, mover->sector)->floor == mover->bottom ? UP : DOWN;
    else
        mover->direction = mover->kind == MOVER_DOOR_CYCLE ? DOWN : UP;
    if (mover->kind == MOVER_DOOR_OPEN_LATER)
        mover->kind = MOVER_DOOR_CYCLE;
}

/* T_PlatRaise */
static void steer_lift(World *world, Mover *lift, PlaneResult result) {
    bool is_over = lift->direction == UP ? lift->kind != MOVER_LIFT_PERPETUAL
                                         : lift->kind == MOVER_LIFT_RAISE && has_rule(world, RULE_BOOM_FLOORS);
    if (has_boom_types(world) && lift->kind == MOVER_LIFT_TOGGLE)
        lift->frozen = lift->has_toggled = result == PLANE_ARRIVED;
    else if (result == PLANE_BLOCKED)
        lift->direction = DOWN;
    else if (is_over)
        finish(world, lift);
    else
        wait_for(lift, lift->wait);
}

/* T_VerticalDoor. A door that was reversed by hand may reach an end that it has no rule for, and snaps there for ever.
 */
static void steer_door(World *world, Mover *door, PlaneResult result) {
    MoverKind kind = door->kind;
    if (result == PLANE_BLOCKED) {
        door->direction = kind == MOVER_DOOR_CLOSE ? DOWN : UP;
    } else if (door->direction == UP) {
        if (kind == MOVER_DOOR_CYCLE)
            wait_for(door, door->wait);
        if (kind == MOVER_DOOR_OPEN || kind == MOVER_DOOR_CLOSE_THEN_OPEN)
            finish(world, door);
    } else {
        if (kind == MOVER_DOOR_CLOSE_THEN_OPEN)
            wait_for(door, door->wait);
        if (kind == MOVER_DOOR_CYCLE || kind == MOVER_DOOR_CLOSE)
            finish(world, door);
    }
}

/* T_MoveCeiling */
static void steer_ceiling(World *world, Mover *ceiling, PlaneResult result) {
    if (result == PLANE_BLOCKED) {
        if (ceiling->kind == MOVER_CRUSHER || ceiling->kind == MOVER_CEILING_SLOWING)
            ceiling->speed = CRUSHING_SPEED;
    } else if (ceiling->kind == MOVER_CRUSHER || ceiling->kind == MOVER_CRUSHER_FAST) {
        ceiling->speed = ceiling->full_speed;
        ceiling->direction = ceiling->direction == UP ? DOWN : UP;
    } else {
        finish(world, ceiling);
    }
}

/* T_MoveElevator. The plane that would close the gap goes first, and only its arrival counts. */
static PlaneResult move_elevator(World *world, const Mover *elevator) {
    Mover floor = *elevator, ceiling = *elevator;
    ceiling.plane = PLANE_CEILING;
    ceiling.top = add(floor.top, elevator->gap);
    const Mover *first = elevator->direction == UP ? &floor : &ceiling, *second = first == &floor ? &ceiling : &floor;
    PlaneResult result = move_plane(world, first, first->top, CRUSH_NOT);
    if (result != PLANE_BLOCKED)
        move_plane(world, second, second->top, CRUSH_NOT);
    return result;
}

Crush crush_of_next_step(const World *world, const Mover *mover) {
    bool is_backing_off = mover->direction == UP ? is_ceiling_mover(mover) : has_boom_types(world) && is_lift(mover);
    return is_backing_off ? CRUSH_NOT : mover->crush;
}

static PlaneResult take_step(World *world, const Mover *mover) {
    if (has_boom_types(world) && mover->kind == MOVER_ELEVATOR)
        return move_elevator(world, mover);
    return move_plane(world, mover, mover->direction == UP ? mover->top : mover->bottom,
                      crush_of_next_step(world, mover));
}

void run_mover(World *world, int32_t index) {
    const Mover *idle = mover_of(world, index);
    if (idle->finished && is_whole_game(world)) {
        drop_thinker(world, idle->thinker);
        POOL_EDIT(world->movers, index)->thinker = world->state.free_mover;
        world->state.free_mover = index;
    }
    if (idle->finished || idle->frozen || (idle->direction == WAITING && idle->countdown <= 0))
        return;
    Mover *mover = edit_mover(world, index);
    if (mover->direction == WAITING) {
        if (--mover->countdown == 0)
            end_wait(world, mover);
        return;
    }
    if (is_door(mover))
        mover->bottom = sector_of(world, mover->sector)->floor;
    PlaneResult result = take_step(world, mover);
    if (has_game_rule(world, GAME_DOOR_LIGHTS) && is_door(mover) && mover->tag)
        world->hooks->light_door(world, mover, result);
    if (result == PLANE_OK)
        return;
    if (is_lift(mover))
        steer_lift(world, mover, result);
    else if (is_door(mover))
        steer_door(world, mover, result);
    else if (is_ceiling_mover(mover))
        steer_ceiling(world, mover, result);
    else if (result == PLANE_ARRIVED)
        finish(world, mover);
}
