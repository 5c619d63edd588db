#include "check/report/findings.h"
#include "check/search/access.h"

const Thing *revisit(MapSearch *search, const Sighting *sighting) {
    Plan plan = sighting->plan;
    if (plan.kind == PLAN_MOVER)
        plan.tic = sighting->outcome.incident.tic;
    play(search, &plan, NULL);
    int32_t id = id_in_trial(search, sighting->thing);
    return id != NONE && id < search->trial->world->things.count ? thing_of(search->trial->world, id) : NULL;
}

static void judge_item(MapSearch *search, const World *world, const Thing *item, Verdict *verdict) {
    Reach meant = reach_of(search, world, item, sector_of(world, item->sector)->floor);
    Reach now = reach_of(search, world, item, item->z);
    verdict->is_helpful = meant != WITHIN_REACH && now == WITHIN_REACH;
    verdict->needs_a_jump = meant == WITHIN_REACH && now == REACHED_BY_JUMPING;
    if (meant == WITHIN_REACH && now == OUT_OF_REACH)
        verdict->harm = HARM_OUT_OF_REACH;
}

/* Looks at the thing once everything has stopped. */
static void judge_outcome(MapSearch *search, const Sighting *sighting, bool could_walk, Verdict *verdict) {
    play(search, &sighting->plan, NULL);
    const World *world = search->trial->world;
    int32_t id = id_in_trial(search, sighting->thing);
    if (!thing_exists(world, id))
        return;
    const Thing *thing = thing_of(world, id);
    Clearance clearance = clearance_of(search, world, thing, place_of(thing));
    bool ledge_sinks = search->sectors[clearance.floor_sector].lowest_floor < thing->z;
    bool floor_rises = search->sectors[thing->sector].highest_floor > search->level->sectors.items[thing->sector].floor;
    bool can_be_mended = clearance.floor_line != NONE && (ledge_sinks || floor_rises);
    verdict->is_lasting = thing->z != sector_of(world, thing->sector)->floor && !can_be_mended;
    if (!verdict->is_lasting || thing->flags & THING_HANGS)
        return;
    if (thing->flags & THING_COLLECTABLE)
        judge_item(search, world, thing, verdict);
    else if (is_monster(thing) && !can_walk(search, world, thing) && (could_walk || sighting->outcome.size > MAX_STEP))
        verdict->harm = HARM_STRANDED;
}

/* Just after its clearance has been measured. */
static void find_what_holds(MapSearch *search, const World *world, int32_t id, Verdict *verdict) {
    const Thing *monster = &verdict->thing;
    for (int32_t i = search->crossed.count - 1; i >= 0; i--) {
        const Line *line = line_of(world, search->crossed.items[i]);
        bool is_wall = is_obstacle(line, obstacles_in(world, monster));
        if (is_wall || (!verdict->clearance.is_obstructed &&
                        sector_of(world, line->front)->floor != sector_of(world, line->back)->floor))
            verdict->holding_line = search->crossed.items[i];
    }
    if (!can_walk(search, world, monster))
        return;
    IndexList solids = {0};
    things_under(search, world, box_of(monster), id, THING_SOLID, &solids);
    verdict->holding_thing = solids.count ? solids.items[0] : NONE;
    free(solids.items);
}

Verdict judge(MapSearch *search, const Sighting *sighting) {
    Verdict verdict = {.shield = NONE, .holding_line = NONE, .holding_thing = NONE};
    FindingKind kind = sighting->outcome.kind;
    int32_t id = is_about_a_thing(kind) ? stage_thing(search, sighting->plan.mode, sighting->thing) : NONE;
    if (id == NONE)
        return verdict;
    const World *world = search->trial->world;
    bool could_walk = is_monster(thing_of(world, id)) && can_walk(search, world, thing_of(world, id));
    IndexList shields = {0};
    if (sighting->plan.thing != NONE && sighting->plan.exit == NONE && kind < FINDING_STUCK)
        find_shields(search, world, id, &shields);
    verdict.shield = shields.count ? shields.items[0] : NONE;
    free(shields.items);

    verdict.thing = *thing_of(world, id);
    const Thing *thing = revisit(search, sighting);
    if (thing)
        verdict.thing = *thing;
    verdict.clearance = clearance_of(search, world, &verdict.thing, place_of(&verdict.thing));
    if (kind == FINDING_STUCK) {
        find_what_holds(search, world, id, &verdict);
    } else if (kind == FINDING_BLOCKED) {
        verdict.harm = sighting->outcome.is_jam ? HARM_JAM : HARM_NONE;
        verdict.can_leave = is_monster(&verdict.thing) && can_walk(search, world, &verdict.thing);
    } else if (kind == FINDING_SNAP || kind == FINDING_LEFT_HANGING) {
        judge_outcome(search, sighting, could_walk, &verdict);
    }
    return verdict;
}
