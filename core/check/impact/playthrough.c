#include "check/impact/playthrough.h"

#include "check/impact/attainment.h"
#include "check/search/trial.h"
#include "sim/specials/activate.h"

enum {
    RUNNING_SPEED = 17, /* units a tic */
    STRAFING_SPEED = 24,
    BOX_OVERHANG = 24, /* by which a flight is shorter than the grid shows */
    MOST_REPEATS = 32,
    ZONE_COST = 60,
    SECTOR_ENDS_LEVEL = 11,
};

static void go_on_from(Playthrough *play, int32_t zone) {
    if (play->feet[zone] != UNREACHED && !play->is_waiting[zone]) {
        play->is_waiting[zone] = true;
        LIST_PUSH(play->waiting, zone);
    }
}

/* The highest that the player gets on a floor, having come to it at that height. */
static int32_t height_on(const Playthrough *play, const SectorRange *range, int32_t feet) {
    if (play->uses_tricks || range->high <= feet + WALKER_STEP)
        return range->high;
    return greater(range->ride, greater(range->low, feet));
}

/* Steps that are shallower than the player's box are climbed one after another. */
static bool enter(Playthrough *play, int32_t index, int32_t feet, int32_t floor_left) {
    const Zones *zones = &play->routes->zones;
    const Zone *zone = &zones->list.items[index];
    SectorRange whole = range_of_zone(play, index);
    int32_t highest = lesser(whole.high, whole.ceiling - player_height(play)), stand = UNREACHED;
    if (zone->is_fenced || highest <= play->feet[index] ||
        whole.ceiling - greater(whole.low, floor_left) < player_height(play))
        return false;
    for (bool climbs = true; climbs; feet = greater(feet, stand)) {
        int32_t before = stand;
        for (int32_t i = zone->sectors.first; i < zone->sectors.end; i++) {
            const SectorRange *range = &play->sectors[zones->sectors.items[i]];
            if (range->low <= feet + WALKER_STEP)
                stand = greater(stand, height_on(play, range, feet));
        }
        climbs = stand > before && stand > feet;
    }
    stand = lesser(stand, highest);
    if (whole.low > feet + WALKER_STEP || stand <= play->feet[index])
        return false;
    play->feet[index] = stand;
    go_on_from(play, index);
    return true;
}

/* On whichever height the floor has. */
static void arrive(Playthrough *play, int32_t zone) {
    enter(play, zone, range_of_zone(play, zone).high, INT16_MIN);
}

static void walk(Playthrough *play) {
    const Zones *zones = &play->routes->zones;
    while (play->waiting.count && !is_exhausted(play->routes->search)) {
        int32_t zone = play->waiting.items[--play->waiting.count], floor = range_of_zone(play, zone).low;
        Span neighbours = zones->list.items[zone].neighbours;
        play->is_waiting[zone] = false;
        spend(play->routes->search, (int64_t)ZONE_COST * (neighbours.end - neighbours.first));
        enter(play, zone, play->feet[zone], floor);
        for (int32_t i = neighbours.first; i < neighbours.end; i++)
            enter(play, zones->neighbours.items[i], play->feet[zone], floor);
    }
}

static void obey_jams(const Breakage *breakage, PlaneMove *move) {
    for (int32_t i = 0; breakage && i < breakage->jam_count; i++) {
        const Jam *jam = &breakage->jams[i];
        if (jam->sector != move->sector || jam->plane != move->plane)
            continue;
        if (jam->direction == UP)
            move->high = lesser(move->high, jam->height);
        else if (move->low < jam->height)
            move->low = jam->height, move->rises &= !move->is_lift;
    }
}

static void make_move(Playthrough *play, PlaneMove move) {
    obey_jams(play->breakage, &move);
    SectorRange *range = &play->sectors[move.sector], was = *range;
    if (move.plane == PLANE_CEILING) {
        range->ceiling = greater(was.ceiling, move.high);
    } else {
        range->low = lesser(was.low, move.low);
        range->high = greater(was.high, move.high);
        range->ride = move.rises ? greater(was.ride, move.high) : was.ride;
    }
    if (range->low == was.low && range->high == was.high && range->ride == was.ride && range->ceiling == was.ceiling)
        return;
    const Zones *zones = &play->routes->zones;
    for (int32_t i = zones->of_sector[move.sector].first; i < zones->of_sector[move.sector].end; i++) {
        Span neighbours = zones->list.items[zones->sector_zones.items[i]].neighbours;
        go_on_from(play, zones->sector_zones.items[i]);
        for (int32_t k = neighbours.first; k < neighbours.end; k++)
            go_on_from(play, zones->neighbours.items[k]);
    }
}

static void carry_out(Playthrough *play, const MapAction *action) {
    for (int32_t i = 0; i < action->moves.count; i++)
        make_move(play, action->moves.items[i]);
    for (int32_t i = action->arrivals.first; i < action->arrivals.end; i++)
        arrive(play, play->routes->places.items[i]);
    play->exits |= action->special.action == ACTION_EXIT          ? EXITS_NORMALLY
                   : action->special.action == ACTION_SECRET_EXIT ? EXITS_SECRETLY
                                                                  : 0;
}

static bool can_use(const Playthrough *play, const MapAction *action) {
    bool is_open = true;
    for (int32_t i = action->paths.first; i < action->paths.end; i++) {
        const PathStep *step = &play->routes->steps.items[i];
        is_open = step->distance == NONE ||
                  (is_open && play->sectors[step->sector].ceiling > play->sectors[step->sector].low);
        if (is_open && step->zone != NONE && play->feet[step->zone] != UNREACHED)
            return true;
    }
    return false;
}

static bool can_kill_all(const Playthrough *play, int32_t type) {
    int32_t count = 0;
    for (int32_t id = 0; id < play->start->things.count; id++) {
        if (!thing_exists(play->start, id) || thing_of(play->start, id)->type != type)
            continue;
        if (!can_kill(play, id, play->breakage))
            return false;
        count++;
    }
    return count;
}

static bool can_set_off(const Playthrough *play, const MapAction *action, bool may_shoot) {
    const Special *special = &action->special;
    if (action->line == NONE)
        return action->boss == NONE || (may_shoot && can_kill_all(play, action->boss));
    if (special->flags & SPECIAL_NO_PLAYERS || (special->keys && !keys_unlock(play->start, special, play->keys)))
        return false;
    if (play->uses_tricks && special->flags & SPECIAL_MONSTERS && !is_teleport(special))
        return true;
    for (int32_t i = action->places.first; i < action->places.end; i++) {
        int32_t zone = play->routes->places.items[i];
        if (special->activation == BY_GUNFIRE ? play->exposure[zone] & IS_IN_SIGHT : play->feet[zone] != UNREACHED)
            return true;
    }
    return can_use(play, action);
}

/* Returns whether anything was new. A teleporter is taken again, as its exit may have opened. */
static bool act(Playthrough *play, MoveFinder *finder, bool may_shoot) {
    Routes *routes = play->routes;
    uint32_t keys = play->keys;
    for (int32_t i = 0; i < routes->keys.count; i++) {
        uint32_t key = key_given_by(routes->search->level->things.items[routes->keys.items[i]].type);
        if (!(play->keys & key) && can_pick_up(play, routes->keys.items[i], play->breakage))
            play->keys |= key;
    }
    bool is_new = keys != play->keys;
    for (int32_t i = 0; i < routes->actions.count && !is_exhausted(routes->search); i++) {
        MapAction *action = &routes->actions.items[i];
        if (play->is_done[i] && is_teleport(&action->special))
            carry_out(play, action);
        if (play->is_done[i] || !spend(routes->search, 10 + 3 * (action->paths.end - action->paths.first)) ||
            !can_set_off(play, action, may_shoot))
            continue;
        if (finder)
            find_moves(finder, action, true);
        carry_out(play, action);
        is_new = play->is_done[i] = true;
    }
    return is_new || play->waiting.count;
}

/* `steps` begins where the jump lands. */
static bool try_jump(Playthrough *play, const PathStep *steps) {
    int32_t speed = play->uses_tricks ? STRAFING_SPEED : RUNNING_SPEED;
    SectorRange passed = range_of_zone(play, steps->zone);
    for (const PathStep *step = steps + 1; step->distance != NONE; step++) {
        SectorRange range = range_of_zone(play, step->zone);
        int32_t feet = lesser(play->feet[step->zone], passed.ceiling - player_height(play));
        int32_t flight = greater(step->distance - BOX_OVERHANG, 0), fall = flight * flight / (2 * speed * speed);
        if (play->feet[step->zone] != UNREACHED && feet >= range.low && feet - fall + WALKER_STEP >= passed.low &&
            enter(play, steps->zone, feet - fall, INT16_MIN))
            return true;
        passed.low = greater(passed.low, range.low);
        passed.ceiling = lesser(passed.ceiling, range.ceiling);
    }
    return false;
}

static bool jump(Playthrough *play) {
    const Routes *routes = play->routes;
    bool has_jumped = false;
    spend(routes->search, 4 * (int64_t)(routes->jumps.end - routes->jumps.first));
    for (int32_t i = routes->jumps.first; i < routes->jumps.end; i++) {
        const PathStep *step = &routes->steps.items[i];
        if ((i == routes->jumps.first || step[-1].distance == NONE) && play->feet[step->zone] == UNREACHED)
            has_jumped |= try_jump(play, step);
    }
    return has_jumped;
}

/* What can be set off again may go further each time. */
static bool repeat_actions(Playthrough *play, MoveFinder *finder) {
    bool is_new = false;
    for (int32_t i = 0; i < play->routes->actions.count; i++) {
        MapAction *action = &play->routes->actions.items[i];
        if (play->is_done[i] && action->special.flags & SPECIAL_REPEATS && find_moves(finder, action, false)) {
            carry_out(play, action);
            is_new = true;
        }
    }
    return is_new;
}

static bool has_conveyors(const Level *level) {
    for (int32_t i = 0; i < level->lines.count; i++) {
        Special special = special_numbered(level->lines.items[i].special);
        if (is_conveyor(&special))
            return true;
    }
    return false;
}

/* A voodoo doll that conveyors carry sets lines off as the player would, so it counts as one. */
static void start_players(Playthrough *play) {
    const World *start = play->start;
    bool dolls_move = play->uses_tricks || (play->mode.engine != ENGINE_VANILLA && has_conveyors(start->level));
    IndexList near = {0};
    for (int32_t id = 0; id < start->things.count; id++) {
        const Thing *thing = thing_of(start, id);
        if (!thing->exists || thing->type != TYPE_PLAYER || (id != first_player(start) && !dolls_move))
            continue;
        near.count = 0;
        for (int32_t reach = CELL / 2; !near.count && reach <= 4 * CELL; reach *= 2)
            zones_around(&play->routes->zones, to_units(thing->x), to_units(thing->y), reach, &near);
        for (int32_t i = 0; i < near.count; i++) {
            play->feet[near.items[i]] = greater(play->feet[near.items[i]], to_units(thing->z));
            go_on_from(play, near.items[i]);
        }
    }
    free(near.items);
}

static void exit_by_floors(Playthrough *play) {
    const Level *level = play->start->level;
    for (int32_t i = 0; i < level->sectors.count; i++) {
        int32_t type = level->sectors.items[i].special, grade = type >> SECTOR_DAMAGE_SHIFT & 3;
        bool kills_and_exits = play->mode.engine == ENGINE_MBF21 && type & SECTOR_KILLS_PLAYERS && grade >= 2;
        if ((type == SECTOR_ENDS_LEVEL || kills_and_exits) && can_stand_in(play, i))
            play->exits |= kills_and_exits && grade == 3 ? EXITS_SECRETLY : EXITS_NORMALLY;
    }
}

static bool shoot_and_act(Playthrough *play, MoveFinder *finder) {
    find_exposure(play);
    return act(play, finder, true);
}

void play_through(Playthrough *play, MoveFinder *finder) {
    Routes *routes = play->routes;
    const World *start = play->start = worlds_for(routes->search, play->mode)->start;
    int32_t zone_count = routes->zones.list.count;
    play->sectors = allocate(start->sectors.count, sizeof *play->sectors);
    play->feet = allocate(zone_count + 1, sizeof *play->feet);
    play->exposure = allocate(zone_count + 1, sizeof *play->exposure);
    play->is_waiting = allocate(zone_count + 1, sizeof *play->is_waiting);
    play->is_done = allocate(routes->actions.count, sizeof *play->is_done);
    for (int32_t i = 0; i < zone_count; i++)
        play->feet[i] = UNREACHED;
    for (int32_t i = 0; i < start->sectors.count; i++) {
        int32_t floor = to_units(sector_of(start, i)->floor);
        play->sectors[i] = (SectorRange){floor, floor, INT16_MIN, to_units(sector_of(start, i)->ceiling)};
    }
    start_players(play);
    int32_t repeats = finder ? MOST_REPEATS : 0;
    do
        walk(play);
    while (spend(routes->search, zone_count) &&
           (act(play, finder, false) || jump(play) || shoot_and_act(play, finder) ||
            (repeats-- > 0 && repeat_actions(play, finder))));
    exit_by_floors(play);
}

void playthrough_free(Playthrough *play) {
    void *blocks[] = {play->sectors, play->feet, play->exposure, play->is_done, play->waiting.items, play->is_waiting};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}
