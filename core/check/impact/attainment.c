#include "check/impact/attainment.h"

#include "check/search/clearance.h"

enum { REACH_DOWN = 8, BUMP = 20, SHORTEST_MONSTER = 56, ZONE_COST = 30, LOOKUP_COST = 400 };

static bool lets_through(uint8_t bit, const Zone *zone, SectorRange range, SectorRange onward) {
    if (bit == IS_IN_SIGHT)
        return range.ceiling > range.low;
    return !zone->is_fenced && range.ceiling - range.low >= SHORTEST_MONSTER &&
           (bit == LETS_FLYERS_OUT || onward.low - range.high <= WALKER_STEP);
}

/* From the zones that have the bit, backwards along the way that a shot or a monster would come. */
static void spread(Playthrough *play, uint8_t bit) {
    const Zones *zones = &play->routes->zones;
    IndexList waiting = {0};
    for (int32_t zone = 0; zone < zones->list.count; zone++)
        if (play->exposure[zone] & bit)
            LIST_PUSH(waiting, zone);
    while (waiting.count && spend(play->routes->search, ZONE_COST)) {
        int32_t zone = waiting.items[--waiting.count];
        Span neighbours = zones->list.items[zone].neighbours;
        for (int32_t i = neighbours.first; i < neighbours.end; i++) {
            int32_t next = zones->neighbours.items[i];
            if (play->exposure[next] & bit ||
                !lets_through(bit, &zones->list.items[next], range_of_zone(play, next), range_of_zone(play, zone)))
                continue;
            play->exposure[next] |= bit;
            LIST_PUSH(waiting, next);
        }
    }
    free(waiting.items);
}

void find_exposure(Playthrough *play) {
    const Routes *routes = play->routes;
    for (int32_t zone = 0; zone < routes->zones.list.count; zone++)
        play->exposure[zone] |= play->feet[zone] != UNREACHED ? IS_IN_SIGHT : 0;
    spread(play, IS_IN_SIGHT);
    for (int32_t i = 0; i < routes->actions.count; i++) {
        const MapAction *action = &routes->actions.items[i];
        if (action->arrivals.first == action->arrivals.end || !(action->special.flags & SPECIAL_MONSTERS))
            continue;
        for (int32_t k = action->places.first; k < action->places.end; k++) {
            SectorRange range = range_of_zone(play, routes->places.items[k]);
            if (range.ceiling - range.low >= SHORTEST_MONSTER)
                play->exposure[routes->places.items[k]] |= LETS_WALKERS_OUT | LETS_FLYERS_OUT;
        }
    }
    spread(play, LETS_WALKERS_OUT);
    spread(play, LETS_FLYERS_OUT);
}

static IndexList zones_near(const Playthrough *play, Point place, int32_t reach) {
    IndexList near = {0};
    if (spend(play->routes->search, LOOKUP_COST + 4 * reach))
        zones_around(&play->routes->zones, to_units(place.x), to_units(place.y), reach, &near);
    return near;
}

static SectorRange heights_of_item(const Playthrough *play, const Thing *item, const Breakage *breakage) {
    SectorRange own = play->sectors[item->sector];
    if (item->flags & THING_HANGS)
        return (SectorRange){.low = to_units(item->z), .high = to_units(item->z)};
    if (!breakage || !breakage->is_misplaced)
        return own;
    if (breakage->ledge == NONE)
        return (SectorRange){.low = breakage->z, .high = breakage->z};
    const SectorRange *ledge = &play->sectors[breakage->ledge];
    return (SectorRange){.low = greater(own.low, ledge->low), .high = greater(own.high, ledge->high)};
}

bool can_pick_up(const Playthrough *play, int32_t thing, const Breakage *breakage) {
    breakage = breakage && breakage->thing == thing ? breakage : NULL;
    if (!thing_exists(play->start, thing) || (breakage && breakage->is_out_of_reach && !play->uses_tricks))
        return false;
    const Thing *item = thing_of(play->start, thing);
    SectorRange heights = heights_of_item(play, item, breakage);
    int32_t reach = to_units(add(item->radius, play->start->defs->types[TYPE_PLAYER].radius));
    IndexList near = zones_near(play, place_of(item), reach + (play->uses_tricks ? BUMP : 0));
    bool can = false;
    for (int32_t i = 0; i < near.count && !can; i++) {
        int32_t feet = play->feet[near.items[i]];
        can = feet != UNREACHED && heights.low <= feet + player_height(play) &&
              heights.high >= range_of_zone(play, near.items[i]).low - REACH_DOWN;
    }
    free(near.items);
    return can;
}

bool can_kill(const Playthrough *play, int32_t thing, const Breakage *breakage) {
    breakage = breakage && breakage->thing == thing ? breakage : NULL;
    if (!thing_exists(play->start, thing) || (breakage && breakage->is_buried && !play->uses_tricks))
        return false;
    const Thing *monster = thing_of(play->start, thing);
    Point place = breakage ? breakage->place : place_of(monster);
    uint8_t ways = IS_IN_SIGHT;
    if (!breakage || !breakage->cannot_walk)
        ways |= monster->flags & THING_FLOATS ? LETS_FLYERS_OUT : LETS_WALKERS_OUT;
    /* A blast reaches what no shot does, such as the final boss. */
    enum { BLAST = 128 };
    bool is_blasted = play->uses_tricks || !(monster->flags & THING_SENTIENT);
    IndexList near = zones_near(play, place, is_blasted ? BLAST : 0);
    bool can = false;
    for (int32_t i = 0; i < near.count; i++)
        can |= play->exposure[near.items[i]] & IS_IN_SIGHT;
    free(near.items);
    near = zones_near(play, place, 2 * CELL);
    for (int32_t i = 0; i < near.count; i++)
        can |= play->exposure[near.items[i]] & ways;
    free(near.items);
    return can;
}

bool can_stand_in(const Playthrough *play, int32_t sector) {
    const Zones *zones = &play->routes->zones;
    for (int32_t i = zones->of_sector[sector].first; i < zones->of_sector[sector].end; i++) {
        int32_t zone = zones->sector_zones.items[i];
        if (play->feet[zone] >= play->sectors[sector].low &&
            range_of_zone(play, zone).low <= play->sectors[sector].high)
            return true;
    }
    return false;
}
