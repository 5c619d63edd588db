#include "check/search/firing.h"

#include "check/search/clearance.h"

enum { SHOT_COST = 2000, BLOCKS_PER_SHOT = 24, FLIGHT_COST = 100 };

void print_heading(Buffer *out, int32_t heading) {
    buffer_add_number(out, heading / 100);
    if (heading % 100)
        buffer_print(out, ".%d%d", heading / 10 % 10, heading % 10);
}

void play_bullet(MapSearch *search, const Plan *plan) {
    Trial *trial = trial_start(search, plan->mode, INCIDENT_BIT(INCIDENT_BARRIER) | INCIDENT_BIT(INCIDENT_LOST_WALL));
    Box reach = box_around(plan->stand.x, plan->stand.y, BULLET_RANGE * UNIT);
    spend(search, SHOT_COST + 8 * BLOCKS_PER_SHOT * (int64_t)search->longest_list +
                      cost_of_blocks(search, blocks_under(&search->level->blockmap, &reach, 0)) / 16);
    Buffer heading = {0};
    print_heading(&heading, plan->heading);
    trial_place(trial, first_player(trial->world), plan->stand);
    trial_do(trial, "hitscan player %s", heading.data);
    buffer_free(&heading);
    /* A lost wall is reported first. A ghost beyond it is only the same wall, moved. */
    const IncidentList *found = &trial->observer.detector.found;
    if (!found->count)
        return;
    Outcome outcome = {FINDING_LOST_WALL, found->items[0], .size = found->items[0].from};
    if (outcome.incident.kind == INCIDENT_BARRIER) {
        outcome.kind = FINDING_BARRIER;
        outcome.size = trial->step.hit.end == TRACE_HIT_LINE ? outcome.incident.to : 0; /* a puff is better proof */
    }
    outcome.size = lesser(outcome.size, CLEAR_DISTANCE);
    LIST_PUSH(trial->observer.outcomes, outcome);
}

static bool is_in_play(MapSearch *search, const World *world, const Thing *shot) {
    const SectorState *sector = sector_of(world, shot->sector);
    Fixed player_height = world->defs->types[TYPE_PLAYER].height;
    return thing_status(shot) == STATUS_FLYING && search->sectors[shot->sector].is_walked &&
           sub(sector->ceiling, sector->floor) >= player_height &&
           is_inside(search, world->level, shot->sector, place_of(shot));
}

void play_fireball(MapSearch *search, const Plan *plan) {
    Trial *trial = trial_start(search, plan->mode, INCIDENT_BIT(INCIDENT_FIREBALL));
    const World *world = trial->world;
    if (!thing_exists(world, plan->thing))
        return;
    if (thing_of(world, plan->thing)->x != plan->stand.x)
        trial_place(trial, plan->thing, plan->stand);
    Buffer heading = {0};
    print_heading(&heading, plan->heading);
    int32_t id = world->things.count;
    trial_do(trial, "launch %s %d %s", world->defs->types[plan->shot].name, plan->thing, heading.data);
    buffer_free(&heading);
    const IncidentList *found = &trial->observer.detector.found;
    while (thing_exists(world, id) && thing_status(thing_of(world, id)) == STATUS_FLYING &&
           world->state.tic < LONGEST_FLIGHT) {
        Box box = box_of(thing_of(world, id));
        spend(search,
              FLIGHT_COST + 2 * search->longest_list + cost_of_blocks(search, blocks_under(world->blockmap, &box, 0)));
        if (!trial_tic(trial))
            return;
        if (found->count && found->items[found->count - 1].flags & INCIDENT_EMERGED &&
            is_in_play(search, world, thing_of(world, id))) {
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
