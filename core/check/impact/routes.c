#include "check/impact/routes.h"

#include "check/definitions.h"
#include "check/search/shots.h"
#include "check/search/triggers.h"
#include "map/locate.h"

#include <math.h>

enum {
    USE_RANGE = 64,
    BESIDE_A_WALL = 16, /* from where a wall hides a place, the nearest zones lie this far off */
    LONGEST_LEAP = 320,
    FLIGHT_STEP = 16,
    PATH_SPACING = 48,
    MOST_PATHS = 24, /* from one line, in each direction */
    STEP_COST = 40,
    BOSS_BRAIN = 88,
    EXIT_LINE = 52,
};

uint32_t key_given_by(int32_t editor_number) {
    static const struct {
        int32_t number;
        uint32_t bit;
    } keys[] = {{5, CARD_BIT(KEY_BLUE)},   {6, CARD_BIT(KEY_YELLOW)},   {13, CARD_BIT(KEY_RED)},
                {40, SKULL_BIT(KEY_BLUE)}, {39, SKULL_BIT(KEY_YELLOW)}, {38, SKULL_BIT(KEY_RED)}};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].number == editor_number)
            return keys[i].bit;
    return 0;
}

typedef struct {
    double x, y, east, north; /* a start and a unit vector */
} Heading;

static Heading heading_from(const Line *line, double along, Side side) {
    double dx = to_units(line->end.x) - to_units(line->ray.x), dy = to_units(line->end.y) - to_units(line->ray.y);
    double scale = (side == SIDE_FRONT ? 1 : -1) / fmax(sqrt(dx * dx + dy * dy), 1);
    return (Heading){to_units(line->ray.x) + dx * along, to_units(line->ray.y) + dy * along, dy * scale, -dx * scale};
}

/* Calls `follow` with headings that fan out from one side of a line. */
static void fan_out(Routes *routes, const Line *line, Side side, void (*follow)(Routes *, Heading)) {
    static const double turns[][2] = {{1, 0}, {0.866, 0.5}, {0.866, -0.5}, {0.5, 0.866}, {0.5, -0.866}};
    int32_t count = lesser((int32_t)(length_of(line) / PATH_SPACING) + 1, MOST_PATHS);
    for (int32_t i = 0; i < count; i++) {
        Heading out = heading_from(line, (i + 0.5) / count, side);
        for (int k = 0; k < COUNT_OF(turns); k++)
            follow(routes, (Heading){out.x, out.y, out.east * turns[k][0] - out.north * turns[k][1],
                                     out.east * turns[k][1] + out.north * turns[k][0]});
    }
}

static Point point_along(Heading heading, int32_t distance) {
    return (Point){(int32_t)floor(heading.x + heading.east * distance),
                   (int32_t)floor(heading.y + heading.north * distance)};
}

static void add_step(Routes *routes, int32_t first, PathStep step) {
    const PathStep *last = routes->steps.count > first ? &routes->steps.items[routes->steps.count - 1] : NULL;
    if (!last || last->zone != step.zone || last->sector != step.sector)
        LIST_PUSH(routes->steps, step);
}

static void end_path(Routes *routes, int32_t first) {
    if (routes->steps.count > first)
        LIST_PUSH(routes->steps, (PathStep){NONE, NONE, NONE});
}

static void follow_use(Routes *routes, Heading heading) {
    int32_t first = routes->steps.count;
    for (int32_t distance = CELL / 2; distance <= USE_RANGE + CELL / 2; distance += CELL) {
        Point place = point_along(heading, distance);
        int32_t sector = level_sector_at(routes->search->level, from_units(place.x), from_units(place.y));
        add_step(routes, first, (PathStep){zone_at(&routes->zones, place.x, place.y), sector, distance});
        spend(routes->search, 2 * STEP_COST);
    }
    end_path(routes, first);
}

/* The least and the most that a zone's floor was seen to be. A floor that moves at all may go further. */
static Span floors_of(const Routes *routes, int32_t zone) {
    Span sectors = routes->zones.list.items[zone].sectors, floors = {INT16_MIN, INT16_MIN};
    for (int32_t i = sectors.first; i < sectors.end; i++) {
        const SectorFacts *facts = &routes->search->sectors[routes->zones.sectors.items[i]];
        floors.first = greater(floors.first, to_units(facts->lowest_floor));
        floors.end = greater(floors.end, facts->floor_moves ? INT16_MAX : to_units(facts->highest_floor));
    }
    return floors;
}

/* Kept only as far as the last place that might be high enough to jump from. */
static void follow_jump(Routes *routes, Heading heading) {
    int32_t first = routes->steps.count, kept = first, landing = 0, previous = NONE;
    bool has_gap = false;
    for (int32_t distance = 0; distance <= LONGEST_LEAP && spend(routes->search, STEP_COST); distance += FLIGHT_STEP) {
        Point place = point_along(heading, distance);
        int32_t zone = zone_at(&routes->zones, place.x, place.y);
        if (zone == NONE || routes->zones.list.items[zone].is_fenced)
            break;
        if (zone == previous)
            continue;
        Span floors = floors_of(routes, zone);
        landing = distance ? landing : floors.first;
        LIST_PUSH(routes->steps, (PathStep){zone, NONE, distance});
        if (has_gap && floors.end + WALKER_STEP >= landing)
            kept = routes->steps.count;
        has_gap |= floors.first + WALKER_STEP < landing || floors.first < floors.end;
        previous = zone;
    }
    routes->steps.count = kept;
    end_path(routes, first);
}

static void find_jumps(Routes *routes) {
    const MapSearch *search = routes->search;
    routes->jumps.first = routes->steps.count;
    for (int32_t i = 0; i < search->level->lines.count && !is_exhausted(search); i++) {
        const Line *line = &search->level->lines.items[i];
        if (line->back == NONE || line->flags & LINE_IMPASSABLE)
            continue;
        const SectorFacts *front = &search->sectors[line->front], *back = &search->sectors[line->back];
        if (to_units(back->highest_floor) > to_units(front->lowest_floor) + WALKER_STEP)
            fan_out(routes, line, SIDE_FRONT, follow_jump);
        if (to_units(front->highest_floor) > to_units(back->lowest_floor) + WALKER_STEP)
            fan_out(routes, line, SIDE_BACK, follow_jump);
    }
    routes->jumps.end = routes->steps.count;
}

static Span keep_places(Routes *routes, IndexList *found) {
    int32_t first = routes->places.count;
    for (int32_t i = 0; i < found->count; i++)
        LIST_PUSH(routes->places, found->items[i]);
    free(found->items);
    return (Span){first, routes->places.count};
}

static Span places_along(Routes *routes, const Line *line, int32_t in_front, int32_t reach) {
    IndexList found = {0};
    int32_t count = (int32_t)(length_of(line) / CELL) + 1;
    for (int32_t i = 0; i <= count && spend(routes->search, STEP_COST + found.count); i++) {
        Point place = point_along(heading_from(line, (double)i / count, SIDE_FRONT), in_front);
        zones_around(&routes->zones, place.x, place.y, reach, &found);
    }
    return keep_places(routes, &found);
}

static Span find_arrivals(Routes *routes, const MapAction *action, const IndexList *exits) {
    const Level *level = routes->search->level;
    if (action->special.action >= ACTION_LINE_TELEPORT) {
        spend(routes->search, level->lines.count);
        for (int32_t i = 0; i < level->lines.count; i++)
            if (level->lines.items[i].tag == action->tag && i != action->line && level->lines.items[i].back != NONE)
                return places_along(routes, &level->lines.items[i], 0, CELL / 2);
        return (Span){0};
    }
    const MapThing *exit = NULL;
    int32_t exit_sector = INT32_MAX;
    for (int32_t i = 0; i < exits->count && spend(routes->search, STEP_COST); i++) {
        const MapThing *thing = &level->things.items[exits->items[i]];
        int32_t sector = level_sector_at(level, from_units(thing->x), from_units(thing->y));
        if (level->sectors.items[sector].tag == action->tag && sector < exit_sector)
            exit = thing, exit_sector = sector;
    }
    IndexList found = {0};
    for (int32_t reach = CELL / 2; exit && !found.count && reach <= BESIDE_A_WALL; reach *= 2)
        zones_around(&routes->zones, exit->x, exit->y, reach, &found);
    return keep_places(routes, &found);
}

static bool matters(const MapSearch *search, const Line *line, const Special *special) {
    Engine target = search->options.target;
    bool exits = special->action == ACTION_EXIT || special->action == ACTION_SECRET_EXIT;
    return (exits || moves_something(special)) && (is_doom_line_type(line->special) || target != ENGINE_VANILLA) &&
           works_under(special, engine_rules[target]);
}

static void add_line(Routes *routes, int32_t index, const IndexList *exits) {
    const Line *line = &routes->search->level->lines.items[index];
    MapAction action = {special_numbered(line->special), index, NONE, line->special, .tag = line->tag};
    if (!matters(routes->search, line, &action.special))
        return;
    action.paths.first = routes->steps.count;
    if (action.special.activation == BY_WALKING)
        action.places = places_along(routes, line, 0, CELL / 2);
    else if (action.special.activation == BY_GUNFIRE)
        action.places = places_along(routes, line, BESIDE_A_WALL, 2 * BESIDE_A_WALL);
    else
        fan_out(routes, line, SIDE_FRONT, follow_use);
    action.paths.end = routes->steps.count;
    if (is_teleport(&action.special))
        action.arrivals = find_arrivals(routes, &action, exits);
    LIST_PUSH(routes->actions, action);
}

static void add_death(Routes *routes, int32_t boss, int32_t line_type, int32_t tag) {
    MapAction action = {special_numbered(line_type), NONE, boss, line_type, .tag = tag};
    action.special.activation = BY_NOTHING;
    LIST_PUSH(routes->actions, action);
}

bool routes_find(Routes *routes, MapSearch *search) {
    *routes = (Routes){.search = search};
    if (!zones_make(&routes->zones, search))
        return false;
    const Level *level = search->level;
    IndexList exits = {0};
    for (int32_t i = 0; i < level->things.count; i++) {
        if (level->things.items[i].type == TELEPORT_EXIT)
            LIST_PUSH(exits, i);
        if (key_given_by(level->things.items[i].type))
            LIST_PUSH(routes->keys, i);
    }
    LIST_PUSH(routes->actions, (MapAction){.line = NONE, .boss = NONE});
    for (int32_t i = 0; i < level->lines.count && !is_exhausted(search); i++)
        if (level->lines.items[i].special)
            add_line(routes, i, &exits);
    for (int32_t i = 0; i < search->definitions->boss_actions.count; i++) {
        const BossAction *death = &search->definitions->boss_actions.items[i];
        add_death(routes, death->type, death->line_type, death->tag);
    }
    add_death(routes, thing_type_numbered(search->defs, BOSS_BRAIN), EXIT_LINE, 0);
    free(exits.items);
    find_jumps(routes);
    return !is_exhausted(search);
}

void routes_free(Routes *routes) {
    for (int32_t i = 0; i < routes->actions.count; i++)
        free(routes->actions.items[i].moves.items);
    zones_free(&routes->zones);
    void *blocks[] = {routes->actions.items, routes->places.items, routes->steps.items, routes->keys.items};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}
