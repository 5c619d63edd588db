/* Conveyors run first. Then comes each trigger that could let a carried thing go on, or move a floor under it. */
#include "check/search/clearance.h"
#include "check/search/search.h"
#include "check/search/triggers.h"

enum { AHEAD = 16 * UNIT }; /* a thing that a door holds back stops short of it */

static bool has_moved(const World *world, const World *start, int32_t id) {
    const Thing *now = thing_of(world, id), *then = thing_of(start, id);
    return now->exists && (now->x != then->x || now->y != then->y);
}

static void mark_sectors_near(MapSearch *search, const World *world, const Thing *thing, bool *matters) {
    IndexList near = {0};
    sectors_under(search, world, place_of(thing), add(thing->radius, AHEAD), &near);
    for (int32_t i = 0; i < near.count; i++)
        matters[near.items[i]] = true;
    free(near.items);
}

/* Of the world as the conveyors have left it. A monster that is no longer where it started may be stuck. */
static void survey_cargo(MapSearch *search, Mode mode, bool *matters, IndexList *stuck) {
    const World *world = search->trial->world, *start = worlds_for(search, mode)->start;
    for (int32_t i = 0; i < world->forces.count; i++) {
        const Force *force = &world->forces.items[i];
        if (force->kind != FORCE_CONVEYOR || sector_of(world, force->sector)->first_touch == NONE)
            continue;
        matters[force->sector] = true;
        if (force->driver != NONE)
            matters[force->driver] = true;
    }
    for (int32_t id = 0; id < start->things.count; id++) {
        const Thing *thing = thing_of(world, id);
        if (has_moved(world, start, id) || (thing->exists && thing->dx | thing->dy))
            mark_sectors_near(search, world, thing, matters);
        if (has_moved(world, start, id) && is_left_stuck(search, world, id))
            LIST_PUSH(*stuck, id);
    }
}

static void follow_conveyors(MapSearch *search, Mode mode, int32_t conveyors, SightingList *seen) {
    Plan alone = plan_for(mode, NONE, conveyors);
    play(search, &alone, seen);
    const World *world = search->trial->world;
    for (int32_t i = 0; i < world->forces.count; i++)
        search->sectors[world->forces.items[i].sector].is_conveyor |= world->forces.items[i].kind == FORCE_CONVEYOR;
    bool *matters = allocate(search->level->sectors.count + 1, sizeof *matters);
    IndexList stuck = {0};
    survey_cargo(search, mode, matters, &stuck);
    for (int32_t i = 0; i < stuck.count; i++) {
        Plan plan = plan_for(mode, stuck.items[i], NONE);
        plan.kind = PLAN_STUCK;
        plan.first = conveyors;
        play(search, &plan, seen);
    }
    int32_t family = family_of(mode.engine), latest = NONE;
    for (int32_t i = 0; i < search->moves[family].count && spend(search, 1); i++) {
        const SectorMove *move = &search->moves[family].items[i];
        if (!matters[move->sector] || move->trigger == latest)
            continue;
        Plan plan = plan_for(mode, NONE, latest = move->trigger);
        plan.first = conveyors;
        play(search, &plan, seen);
    }
    free(matters);
    free(stuck.items);
}

void search_conveyors(MapSearch *search, int32_t conveyors, SightingList *seen) {
    for (int32_t i = 0; i < search->modes.count && !is_exhausted(search); i++)
        if (works_in(&search->triggers.items[conveyors], search->modes.items[i].engine))
            follow_conveyors(search, search->modes.items[i], conveyors, seen);
}
