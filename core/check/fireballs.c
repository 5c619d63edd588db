/* Each monster with a small, fast shot fires all round from where it stands. */
#include "check/access.h"
#include "check/search.h"
#include "check/shots.h"

enum { HEADING_STEP = 300, LONGEST_FLIGHT = 70, ENOUGH_WALLS = 12, FLIGHT_COST = 100, NIGHTMARE = 1 << SKILL_COUNT };

/* NONE if the monster has no shot that can cross a wall. */
static int32_t shot_of(const ThingType *monster, bool is_nightmare) {
    switch (monster->editor_number) {
    case 67:
        return TYPE_MANCUBUS_SHOT;
    case 69:
    case 3003:
        return TYPE_BARON_SHOT;
    case 3001:
        return is_nightmare ? TYPE_IMP_SHOT : NONE;
    case 3005:
        return is_nightmare ? TYPE_CACODEMON_SHOT : NONE;
    default:
        return NONE;
    }
}

static bool is_in_play(Site *site, const World *world, const Thing *shot) {
    const SectorState *sector = sector_of(world, shot->sector);
    Fixed player_height = world->level->thing_types[TYPE_PLAYER].height;
    return thing_status(shot) == STATUS_FLYING && site->sectors[shot->sector].is_walked &&
           sub(sector->ceiling, sector->floor) >= player_height &&
           is_inside(site, world->level, shot->sector, place_of(shot));
}

void play_fireball(Site *site, const Plan *plan) {
    Trial *trial = trial_start(site, plan->game, INCIDENT_BIT(INCIDENT_WALL_CROSSED));
    const World *world = trial->world;
    if (!thing_exists(world, plan->thing))
        return;
    if (thing_of(world, plan->thing)->x != plan->stand.x)
        trial_place(trial, plan->thing, plan->stand);
    Buffer heading = {0};
    print_heading(&heading, plan->heading);
    int32_t id = world->things.count;
    trial_do(trial, "launch %s %d %s", world->level->thing_types[plan->shot].name, plan->thing, heading.data);
    buffer_free(&heading);
    const IncidentList *found = &trial->observer.detector.found;
    while (thing_exists(world, id) && thing_status(thing_of(world, id)) == STATUS_FLYING &&
           world->state.tic < LONGEST_FLIGHT) {
        Box box = box_of(thing_of(world, id));
        spend(site,
              FLIGHT_COST + 2 * site->longest_list + cost_of_blocks(site, blocks_under(world->blockmap, &box, 0)));
        if (!trial_tic(trial))
            return;
        if (found->count && found->items[found->count - 1].flags & INCIDENT_EMERGED &&
            is_in_play(site, world, thing_of(world, id))) {
            Outcome outcome = {FINDING_FIREBALL, found->items[0], .first_tic = found->items[0].tic};
            /* The clearest example is a solid wall, close to the monster. */
            outcome.size = (outcome.incident.flags & INCIDENT_TWO_SIDED ? 1 : 2) * LONGEST_FLIGHT - world->state.tic;
            outcome.incident.tic = world->state.tic;
            outcome.incident.sector = thing_of(world, id)->sector;
            LIST_PUSH(trial->observer.outcomes, outcome);
            return;
        }
    }
}

/* Nightmare has the things of skill 4 but faster shots, so it is a game of its own here. */
static void play_in_every_game(Site *site, Plan plan, SightingList *seen) {
    for (int32_t i = 0; i < 2 * site->games.count; i++) {
        plan.game = site->games.items[i / 2];
        plan.game.skills &= i % 2 ? NIGHTMARE : ~NIGHTMARE;
        if (plan.game.skills)
            play(site, &plan, seen);
    }
}

static void fire_all_round(Site *site, Plan plan, IndexList *walls, SightingList *seen) {
    for (plan.heading = 0; plan.heading < FULL_TURN && !is_exhausted(site); plan.heading += HEADING_STEP) {
        play(site, &plan, NULL);
        const Observer *observer = &site->trial->observer;
        if (observer->outcomes.count && !list_has(walls, observer->outcomes.items[0].incident.line)) {
            LIST_PUSH(*walls, observer->outcomes.items[0].incident.line);
            play_in_every_game(site, plan, seen);
        }
    }
}

/* Whether a shot passes depends on the distance, so a monster that has taken a step has other walls to choose from. */
static void fire_from_each_monster(Site *site, Game game, int32_t offset, bool *has_fired, IndexList *walls,
                                   SightingList *seen) {
    const World *start = site_bench(site, game)->start;
    for (int32_t id = 0; id < start->things.count && walls->count < ENOUGH_WALLS && !is_exhausted(site); id++) {
        if (has_fired[id] || !thing_exists(start, id) || !is_monster(thing_of(start, id)))
            continue;
        const Thing *monster = thing_of(start, id);
        Plan plan = plan_for(game, id, NONE);
        plan.kind = PLAN_FIREBALL;
        plan.shot = shot_of(type_of(start, monster), game.skills == NIGHTMARE);
        plan.stand = point_moved(place_of(monster), offset, offset);
        if (plan.shot == NONE)
            continue;
        Clearance there = clearance_of(site, start, monster, plan.stand);
        has_fired[id] = true;
        if (!offset || (!there.is_obstructed && there.floor == monster->z && has_room(&there, monster->height)))
            fire_all_round(site, plan, walls, seen);
    }
}

static void search_engine(Site *site, Engine engine, Skills skills, SightingList *seen) {
    static const int8_t offsets[] = {0, 6, -6};
    IndexList walls = {0};
    for (int round = 0; round < COUNT_OF(offsets) && !walls.count; round++) {
        bool *has_fired = allocate(site->level->things.count + 1, sizeof *has_fired);
        for (int32_t i = 0; i < site->games.count && !is_exhausted(site); i++) {
            Game game = {engine, site->games.items[i].skills & skills};
            if (site->games.items[i].engine == engine && game.skills)
                fire_from_each_monster(site, game, offsets[round], has_fired, &walls, seen);
        }
        free(has_fired);
    }
    free(walls.items);
}

/* Boom moves projectiles as vanilla does, so what is found in one is simply replayed in the other. */
void search_fireballs(Site *site, SightingList *seen) {
    static const Engine engines[] = {ENGINE_VANILLA, ENGINE_MBF};
    for (int i = 0; i < COUNT_OF(engines); i++) {
        search_engine(site, engines[i], ALL_SKILLS & ~NIGHTMARE, seen);
        if (site->options.nightmare || site->options.skill == SKILL_COUNT)
            search_engine(site, engines[i], NIGHTMARE, seen);
    }
}
