/* Conveyors run first. Then comes each trigger that could let a carried thing go on, or move a floor under it.
 *
 * A map may have a hundred dolls that press against their doors, and it is too dear to run them all for each trigger.
 * So a trigger is rehearsed with only its own conveyors, and played in full if that shows something new. */
#include "check/search/clearance.h"
#include "check/search/search.h"
#include "check/search/triggers.h"
#include "sim/physics/touches.h"

enum { AHEAD = 16 * UNIT }; /* a thing that a door holds back stops short of it */

/* A force that is to run if the sector moves. */
typedef struct {
    int32_t sector, force;
} Link;

/* One game, as its conveyors leave it. */
typedef struct {
    MapSearch *search;
    Mode mode;
    int32_t trigger;
    const World *start;
    World *running;     /* as it was left */
    TrialWorlds halted; /* the same, with every conveyor that has a load switched off */
    LIST(Link) links;
    bool *matters;   /* by sector */
    uint32_t *known; /* by thing: a bit for each kind of finding that this game has shown */
    SightingList *seen;
} Works;

static bool has_moved(const Works *works, int32_t id) {
    const Thing *now = thing_of(works->running, id), *then = thing_of(works->start, id);
    return now->exists && (now->x != then->x || now->y != then->y);
}

/* The force may be NONE. */
static void link_sectors_near(Works *works, int32_t id, int32_t force) {
    const Thing *thing = thing_of(works->running, id);
    IndexList near = {0};
    sectors_under(works->search, works->running, place_of(thing), add(thing->radius, AHEAD), &near);
    for (int32_t i = 0; i < near.count; i++) {
        works->matters[near.items[i]] = true;
        if (force != NONE)
            LIST_PUSH(works->links, (Link){near.items[i], force});
    }
    free(near.items);
}

static void halt_loaded_conveyors(Works *works) {
    World *world = works->halted.start = world_copy(works->running);
    for (int32_t i = 0; i < world->forces.count; i++) {
        Force *force = TABLE_EDIT(world->forces, i);
        if (force->kind != FORCE_CONVEYOR || sector_of(world, force->sector)->first_touch == NONE)
            continue;
        FOR_EACH_TOUCH_OF (world, force->sector, touch) {
            Thing *load = edit_thing(world, world->touches.items[touch].thing);
            load->dx = load->dy = 0;
            link_sectors_near(works, world->touches.items[touch].thing, i);
        }
        if (force->driver != NONE) {
            works->matters[force->driver] = true;
            LIST_PUSH(works->links, (Link){force->driver, i});
        }
        *force = (Force){FORCE_CONVEYOR, force->sector, .driver = NONE};
    }
    runner_open(&works->halted.runner, &no_script, world);
}

static void try_stuck_monsters(Works *works) {
    for (int32_t id = 0; id < works->start->things.count; id++) {
        if (!has_moved(works, id))
            continue;
        link_sectors_near(works, id, NONE);
        Plan plan = plan_for(works->mode, id, NONE);
        plan.kind = PLAN_STUCK;
        plan.first = works->trigger;
        if (is_left_stuck(works->search, works->running, id))
            play(works->search, &plan, works->seen);
    }
}

static void take_note(Works *works, int32_t first) {
    spend(works->search, works->seen->count - first);
    for (int32_t i = first; i < works->seen->count; i++) {
        const Sighting *each = &works->seen->items[i];
        if (is_about_a_thing(each->outcome.kind) && each->plan.latency == NOT_LATENT &&
            each->plan.mode.engine == works->mode.engine && each->plan.mode.skills == works->mode.skills)
            works->known[each->thing] |= 1U << each->outcome.kind;
    }
}

/* The moves are those of one trigger. */
static bool rehearsal_shows_news(Works *works, const SectorMove *first, const SectorMove *end) {
    Trial *trial = trial_resume(works->search, works->mode, &works->halted, OF_MOVERS);
    for (const SectorMove *move = first; move < end && spend(works->search, works->links.count); move++)
        for (const Link *link = works->links.items; link && link < works->links.items + works->links.count; link++)
            if (link->sector == move->sector)
                *TABLE_EDIT(trial->world->forces, link->force) = works->running->forces.items[link->force];
    trial_pull(trial, first->trigger);
    for (int32_t i = 0; i < trial->observer.outcomes.count; i++) {
        const Outcome *outcome = &trial->observer.outcomes.items[i];
        int32_t thing = outcome->incident.thing;
        if (thing < works->search->level->things.count && !(works->known[thing] >> outcome->kind & 1))
            return true;
    }
    return false;
}

static void try_triggers(Works *works) {
    const SectorMove *moves = works->search->moves[family_of(works->mode.engine)].items;
    int32_t count = works->search->moves[family_of(works->mode.engine)].count;
    for (int32_t first = 0, end = 0; first < count && !is_exhausted(works->search); first = end) {
        bool matters = false;
        for (; end < count && moves[end].trigger == moves[first].trigger; end++)
            matters |= works->matters[moves[end].sector];
        if (!matters || !rehearsal_shows_news(works, moves + first, moves + end))
            continue;
        Plan plan = plan_for(works->mode, NONE, moves[first].trigger);
        plan.first = works->trigger;
        int32_t before = works->seen->count;
        play(works->search, &plan, works->seen);
        take_note(works, before);
    }
}

static void follow_conveyors(MapSearch *search, Mode mode, int32_t trigger, SightingList *seen) {
    Plan alone = plan_for(mode, NONE, trigger);
    play(search, &alone, seen);
    Works works = {search,      mode, trigger, worlds_for(search, mode)->start, world_copy(search->trial->world),
                   .seen = seen};
    works.matters = allocate(search->level->sectors.count + 1, sizeof *works.matters);
    works.known = allocate(search->level->things.count + 1, sizeof *works.known);
    for (int32_t i = 0; i < works.running->forces.count; i++) {
        const Force *force = &works.running->forces.items[i];
        search->sectors[force->sector].is_conveyor |= force->kind == FORCE_CONVEYOR;
    }
    halt_loaded_conveyors(&works);
    try_stuck_monsters(&works);
    take_note(&works, 0);
    try_triggers(&works);
    trial_start(search, mode, 0); /* so that it holds no world that is about to go */
    runner_close(&works.halted.runner);
    world_free(works.halted.start);
    world_free(works.running);
    free(works.links.items);
    free(works.matters);
    free(works.known);
}

void search_conveyors(MapSearch *search, int32_t conveyors, SightingList *seen) {
    for (int32_t i = 0; i < search->modes.count && !is_exhausted(search); i++)
        if (works_in(&search->triggers.items[conveyors], search->modes.items[i].engine))
            follow_conveyors(search, search->modes.items[i], conveyors, seen);
}
