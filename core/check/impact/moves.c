#include "check/impact/moves.h"

#include "check/search/trial.h"
#include "sim/laboratory.h"
#include "sim/specials/activate.h"
#include "sim/specials/starts.h"

enum { START_COST = 300, MOVER_COST = 100 };

static bool add_move(MapAction *action, PlaneMove move) {
    for (int32_t i = 0; i < action->moves.count; i++) {
        PlaneMove *known = &action->moves.items[i];
        if (known->sector != move.sector || known->plane != move.plane)
            continue;
        bool is_new = move.low < known->low || move.high > known->high || move.rises > known->rises;
        known->low = lesser(known->low, move.low);
        known->high = greater(known->high, move.high);
        known->rises |= move.rises;
        return is_new;
    }
    LIST_PUSH(action->moves, move);
    return true;
}

/* A ceiling is never left lower: the player is taken to get past whatever closes. */
static bool take_mover(World *world, const Mover *mover, MapAction *action) {
    SectorState *sector = TABLE_EDIT(world->sectors, mover->sector);
    Fixed goal = mover->direction == DOWN && mover->kind != MOVER_ELEVATOR ? mover->bottom : mover->top;
    bool is_new = false;
    sector->movers[PLANE_FLOOR] = sector->movers[PLANE_CEILING] = NONE;
    if (mover->plane == PLANE_FLOOR) {
        bool returns = is_lift(mover) && mover->kind != MOVER_LIFT_RAISE;
        Fixed low = returns ? lesser(mover->bottom, mover->top) : lesser(goal, sector->floor);
        Fixed high = returns ? greater(mover->bottom, mover->top) : greater(goal, sector->floor);
        is_new = add_move(action, (PlaneMove){mover->sector, PLANE_FLOOR, to_units(low), to_units(high),
                                              returns || goal > sector->floor, returns});
        sector->floor = returns ? sector->floor : lesser(goal, mover->gap ? goal : sector->ceiling);
    }
    Fixed ceiling = mover->kind == MOVER_ELEVATOR ? add(goal, mover->gap) : goal;
    bool closes = is_door(mover) && mover->direction == DOWN;
    if ((mover->plane == PLANE_CEILING || mover->kind == MOVER_ELEVATOR) && !closes && ceiling > sector->ceiling) {
        is_new |= add_move(action, (PlaneMove){mover->sector, PLANE_CEILING, .high = to_units(ceiling)});
        sector->ceiling = mover->kind == MOVER_DOOR_CYCLE ? sector->ceiling : ceiling;
    }
    return is_new;
}

static bool take_movers(MapSearch *search, World *world, int32_t first, MapAction *action) {
    bool is_new = false;
    for (int32_t i = first; i < world->movers.count; i++) {
        Mover *mover = edit_mover(world, i);
        mover->finished = true;
        if (spend(search, MOVER_COST + action->moves.count))
            is_new |= take_mover(world, mover, action);
    }
    return is_new;
}

static bool set_off(MapSearch *search, World *world, MapAction *action) {
    int32_t first = world->movers.count;
    if (!spend(search, START_COST + world->sectors.count + first))
        return false;
    if (action->line != NONE)
        trigger_line(world, action->line, first_player(world));
    else
        act_for_boss(world, action->line_type, action->tag);
    return take_movers(search, world, first, action);
}

void move_finder_open(MoveFinder *finder, Routes *routes, Mode mode) {
    *finder = (MoveFinder){routes->search, .start = world_copy(worlds_for(routes->search, mode)->start)};
    enable_boom_types(finder->start, false);
    take_movers(finder->search, finder->start, 0, routes->actions.items);
    finder->fresh = world_copy(finder->start);
    finder->played = world_copy(finder->start);
}

bool find_moves(MoveFinder *finder, MapAction *action, bool is_first_time) {
    /* In vanilla a line with tag 0 moves every untagged sector, which no map counts on. */
    if (!moves_something(&action->special) || is_teleport(&action->special) ||
        (!action->tag && action->special.activation != BY_HAND))
        return false;
    bool is_new = set_off(finder->search, finder->played, action);
    if (is_first_time) {
        is_new |= set_off(finder->search, finder->fresh, action);
        world_rewind(finder->fresh, finder->start);
    }
    return is_new;
}

void move_finder_close(MoveFinder *finder) {
    world_free(finder->played);
    world_free(finder->fresh);
    world_free(finder->start);
}
