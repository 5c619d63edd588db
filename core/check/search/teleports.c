/* Monsters that teleport to where they do not fit. */
#include "check/search/access.h"
#include "check/search/search.h"
#include "check/search/triggers.h"
#include "sim/specials/teleport.h"

enum { FURTHEST_SECTOR = 64, MOST_TRIGGERS = 16, MONSTER_OBSTACLES = LINE_IMPASSABLE | LINE_BLOCKS_MONSTERS };

static Point point_along(const Line *line, int32_t eighths) {
    return (Point){add(line->ray.x, line->ray.dx / 8 * eighths), add(line->ray.y, line->ray.dy / 8 * eighths)};
}

static Clearance clearance_for(MapSearch *search, const World *world, const ThingType *type, Point place) {
    Thing monster = {.type = (int32_t)(type - world->defs->types), .radius = type->radius, .flags = type->flags};
    return clearance_of(search, world, &monster, place);
}

/* Where the monster arrives, in whole units, if it enters there. */
static Point arrival_from(const World *world, const Plan *plan, const Line *line, Point entry) {
    if (plan->exit != NONE)
        return place_of(thing_of(world, plan->exit));
    bool reverses = special_numbered(line->special).action == ACTION_REVERSED_LINE_TELEPORT;
    Point place = place_on_exit_line(line, exit_line_of(world->level, line), entry, reverses);
    return (Point){from_units(to_units(add(place.x, UNIT / 2))), from_units(to_units(add(place.y, UNIT / 2)))};
}

/* Looks for a point of the line where the type fits, and that leads to a place where it does not. */
static bool find_tight_exit(MapSearch *search, const World *world, Plan *plan, const ThingType *type,
                            Clearance *arrival) {
    const Line *line = line_of(world, search->triggers.items[plan->first].line);
    for (int32_t eighths = 1; eighths < 8; eighths++) {
        plan->stand = arrival_from(world, plan, line, point_along(line, eighths));
        *arrival = clearance_for(search, world, type, plan->stand);
        if (has_room(arrival, type->height) && plan->exit != NONE)
            return false;
        Clearance entry = clearance_for(search, world, type, point_along(line, eighths));
        if (!has_room(arrival, type->height) && !entry.is_obstructed && has_room(&entry, type->height))
            return true;
    }
    return false;
}

/* Lists the sectors from which a monster could walk to the line, nearest first. */
static void find_approach(MapSearch *search, const Line *teleporter, const ThingType *type, IndexList *approach) {
    const Level *level = search->level;
    approach->count = 0;
    LIST_PUSH(*approach, teleporter->front);
    for (int32_t next = 0; next < approach->count; next++) {
        int32_t number = approach->items[next];
        const Sector *sector = &level->sectors.items[number];
        for (int32_t i = 0; i < sector->line_count && approach->count < FURTHEST_SECTOR && spend(search, 8); i++) {
            const Line *line = &level->lines.items[level->sector_lines.items[sector->first_line + i]];
            int32_t other = line->front == number ? line->back : line->front;
            if (other != NONE && can_ever_cross(search, line, other, type->height, MONSTER_OBSTACLES) &&
                (type->flags & THING_FLOATS || can_ever_cross(search, line, number, type->height, MONSTER_OBSTACLES)))
                list_add_once(approach, other);
        }
    }
}

/* Cuts the approach at the monster's own sector. */
static int32_t first_on_approach(const MapSearch *search, const World *world, int32_t type, IndexList *approach) {
    const Observer *observer = &search->trial->observer;
    for (int32_t i = 0; i < approach->count; i++) {
        for (int32_t id = observer->first_resident[approach->items[i]]; id != NONE; id = observer->next_resident[id]) {
            if (thing_exists(world, id) && thing_of(world, id)->type == type) {
                approach->count = i + 1;
                return id;
            }
        }
    }
    return NONE;
}

/* A mover on the monster's way is left out: it may well have to finish before the monster can leave. */
static void send_through(MapSearch *search, Plan plan, Point exit, const IndexList *approach, SightingList *seen) {
    const World *start = worlds_for(search, plan.mode)->start;
    const SectorMove *moves = search->moves[family_of(plan.mode.engine)].items;
    int32_t count = search->moves[family_of(plan.mode.engine)].count;
    IndexList touched = {0}, triggers = {0}, needed = {0};
    sectors_under(search, start, exit, thing_of(start, plan.thing)->radius, &touched);
    for (int32_t i = 0; i < count && spend(search, approach->count); i++) {
        if (list_has(approach, moves[i].sector))
            list_add_once(&needed, moves[i].trigger);
        else if (triggers.count < MOST_TRIGGERS && is_clipped_by(start, moves[i].sector, exit, &touched))
            list_add_once(&triggers, moves[i].trigger);
    }
    for (int32_t i = 0; i < triggers.count; i++) {
        plan.trigger = triggers.items[i];
        int32_t kept = seen->count, first = kept;
        if (!list_has(&needed, plan.trigger))
            play(search, &plan, seen);
        /* If the teleport failed, what happened at home is another finding. */
        for (int32_t k = first; k < seen->count; k++)
            if (seen->items[k].outcome.incident.x == exit.x && seen->items[k].outcome.incident.y == exit.y)
                seen->items[kept++] = seen->items[k];
        seen->count = kept;
        search->has_bad_exit_line |= kept > first && plan.exit == plan.thing;
    }
    free(touched.items);
    free(triggers.items);
    free(needed.items);
}

/* The oldest in the first tagged sector that has one, or NONE. */
static int32_t teleport_exit(const World *world, const IndexList *exits, int32_t line) {
    int32_t exit = NONE;
    for (int32_t i = 0; i < exits->count; i++) {
        int32_t sector = thing_of(world, exits->items[i])->sector;
        if (world->level->sectors.items[sector].tag == line_of(world, line)->tag &&
            (exit == NONE || sector < thing_of(world, exit)->sector))
            exit = exits->items[i];
    }
    return exit;
}

/* An exit that a mover makes roomy is meant for later. If the monster has to be let out first, nothing says that it can
 * get there too soon. */
static bool is_held_back(const MapSearch *search, const Clearance *arrival, const IndexList *approach) {
    if (!search->sectors[arrival->floor_sector].floor_moves && !search->sectors[arrival->ceiling_sector].ceiling_moves)
        return false;
    for (int32_t i = 0; i < approach->count; i++)
        if (search->sectors[approach->items[i]].floor_moves || search->sectors[approach->items[i]].ceiling_moves)
            return true;
    return false;
}

/* A pad that is too high to step on to is part of the monster's way, if it is ever lowered. */
static bool can_mount(const MapSearch *search, const Line *line, const ThingType *type, IndexList *approach) {
    const Sector *sectors = search->level->sectors.items;
    if (line->back == NONE || type->flags & THING_FLOATS ||
        sub(sectors[line->back].floor, sectors[line->front].floor) <= MAX_STEP)
        return true;
    list_add_once(approach, line->back);
    return sub(search->sectors[line->back].lowest_floor, search->sectors[line->front].highest_floor) <= MAX_STEP;
}

static void try_teleporter(MapSearch *search, Plan plan, const IndexList *types, SightingList *seen) {
    const World *world = trial_start(search, plan.mode, 0)->world;
    const Line *line = line_of(world, search->triggers.items[plan.first].line);
    IndexList approach = {0};
    for (int32_t i = 0; i < types->count && plan.thing == NONE; i++) {
        const ThingType *type = &world->defs->types[types->items[i]];
        Clearance arrival;
        if (!find_tight_exit(search, world, &plan, type, &arrival))
            continue;
        find_approach(search, line, type, &approach);
        plan.thing = first_on_approach(search, world, types->items[i], &approach);
        if (!can_mount(search, line, type, &approach) || is_held_back(search, &arrival, &approach))
            plan.thing = NONE;
    }
    if (plan.exit == NONE)
        plan.exit = plan.thing;
    if (plan.thing != NONE)
        send_through(search, plan, plan.stand, &approach, seen);
    free(approach.items);
}

void vary_teleports(MapSearch *search, Mode mode, int32_t only_exit, SightingList *seen) {
    const World *start = worlds_for(search, mode)->start;
    IndexList types = {0}, exits = {0};
    for (int32_t id = 0; id < start->things.count; id++) {
        if (thing_exists(start, id) && is_monster(thing_of(start, id)))
            list_add_once(&types, thing_of(start, id)->type);
        if (thing_exists(start, id) && search->level->things.items[id].type == TELEPORT_EXIT)
            LIST_PUSH(exits, id);
    }
    spend(search, start->things.count);
    for (int32_t i = 0; i < search->triggers.count && !is_exhausted(search); i++) {
        const Trigger *trigger = &search->triggers.items[i];
        if (moves_planes(trigger) || !works_in(trigger, mode.engine) || !spend(search, exits.count))
            continue;
        Plan plan = plan_for(mode, NONE, NONE);
        plan.first = i;
        bool has_exit =
            trigger->kind == TRIGGER_LINE_TELEPORT
                ? spend(search, start->level->lines.count) && exit_line_of(start->level, line_of(start, trigger->line))
                : (plan.exit = teleport_exit(start, &exits, trigger->line)) != NONE;
        if (has_exit && (only_exit == NONE || only_exit == plan.exit))
            try_teleporter(search, plan, &types, seen);
    }
    free(types.items);
    free(exits.items);
}
