#include "check/access.h"
#include "check/findings.h"

const Thing *revisit(Site *site, const Sighting *sighting) {
    Plan plan = sighting->plan;
    if (plan.kind == PLAN_MOVER)
        plan.tic = sighting->outcome.incident.tic;
    play(site, &plan, NULL);
    int32_t id = id_in_trial(site, sighting->thing);
    return id != NONE && id < site->trial->world->things.count ? thing_of(site->trial->world, id) : NULL;
}

static void judge_item(Site *site, const World *world, const Thing *item, Verdict *verdict) {
    Reach meant = reach_of(site, world, item, sector_of(world, item->sector)->floor);
    Reach now = reach_of(site, world, item, item->z);
    verdict->is_helpful = meant != WITHIN_REACH && now == WITHIN_REACH;
    verdict->needs_a_jump = meant == WITHIN_REACH && now == REACHED_BY_JUMPING;
    if (meant == WITHIN_REACH && now == OUT_OF_REACH)
        verdict->harm = HARM_OUT_OF_REACH;
}

/* Looks at the thing once everything has stopped. */
static void judge_outcome(Site *site, const Sighting *sighting, bool could_walk, Verdict *verdict) {
    play(site, &sighting->plan, NULL);
    const World *world = site->trial->world;
    int32_t id = id_in_trial(site, sighting->thing);
    if (!thing_exists(world, id))
        return;
    const Thing *thing = thing_of(world, id);
    Clearance clearance = clearance_of(site, world, thing, place_of(thing));
    bool ledge_sinks = site->sectors[clearance.floor_sector].lowest_floor < thing->z;
    bool floor_rises = site->sectors[thing->sector].highest_floor > site->level->sectors.items[thing->sector].floor;
    bool can_be_mended = clearance.floor_line != NONE && (ledge_sinks || floor_rises);
    verdict->is_lasting = thing->z != sector_of(world, thing->sector)->floor && !can_be_mended;
    if (!verdict->is_lasting || thing->flags & THING_HANGS)
        return;
    if (thing->flags & THING_PICKUP)
        judge_item(site, world, thing, verdict);
    else if (is_monster(thing) && !can_walk(site, world, thing) && (could_walk || sighting->outcome.size > MAX_STEP))
        verdict->harm = HARM_STRANDED;
}

Verdict judge(Site *site, const Sighting *sighting) {
    Verdict verdict = {.shield = NONE};
    FindingKind kind = sighting->outcome.kind;
    int32_t id = is_about_a_thing(kind) ? stage_thing(site, sighting->plan.game, sighting->thing) : NONE;
    if (id == NONE)
        return verdict;
    const World *world = site->trial->world;
    bool could_walk = is_monster(thing_of(world, id)) && can_walk(site, world, thing_of(world, id));
    IndexList shields = {0};
    if (sighting->plan.thing != NONE && sighting->plan.exit == NONE)
        find_shields(site, world, id, &shields);
    verdict.shield = shields.count ? shields.items[0] : NONE;
    free(shields.items);

    verdict.thing = *thing_of(world, id);
    const Thing *thing = revisit(site, sighting);
    if (thing)
        verdict.thing = *thing;
    verdict.clearance = clearance_of(site, world, &verdict.thing, place_of(&verdict.thing));
    if (kind == FINDING_BLOCKED) {
        verdict.harm = sighting->outcome.is_jam ? HARM_JAM : HARM_NONE;
        verdict.can_leave = is_monster(&verdict.thing) && can_walk(site, world, &verdict.thing);
    } else if (kind != FINDING_FLICKER) {
        judge_outcome(site, sighting, could_walk, &verdict);
    }
    return verdict;
}
