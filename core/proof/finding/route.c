#include "proof/finding/route.h"

#include "proof/finding/ground.h"
#include "proof/frame.h"
#include "sim/specials/specials.h"
#include "sim/things.h"

enum { MOST_NODES = 60000, CELLS_PER_BLOCK = BLOCK_UNITS / ROUTE_STEP };

typedef struct {
    Point place;
    Fixed floor;
    int32_t parent;
} RouteNode;

typedef struct {
    const World *world;
    bool *is_door, *is_lift;
    bool *is_visited; /* by cell */
    LIST(RouteNode) nodes;
} Flood;

static bool opens_by_hand(const World *world, int32_t line) {
    Special special = special_numbered(world->line_specials.items[line]);
    return special.action == ACTION_MANUAL_DOOR && line_of(world, line)->back != NONE &&
           (!special.keys || special.keys & world->state.players[0].keys);
}

/* Marks the lift whose own side this line is, if pressing it brings that down. */
static void mark_lift(Flood *flood, int32_t index) {
    const Line *line = line_of(flood->world, index);
    Special special = special_numbered(flood->world->line_specials.items[index]);
    if (special.action == ACTION_LIFT && special.mover == MOVER_LIFT && special.activation == BY_SWITCH &&
        line->back != NONE && line->tag && flood->world->level->sectors.items[line->back].tag == line->tag)
        flood->is_lift[line->back] = true;
}

static int32_t cell_of(const Blockmap *blockmap, Point place) {
    int32_t block = block_index(blockmap, block_column(blockmap, place.x), block_row(blockmap, place.y));
    int32_t column = to_units(sub(place.x, blockmap->x)) / ROUTE_STEP % CELLS_PER_BLOCK;
    int32_t row = to_units(sub(place.y, blockmap->y)) / ROUTE_STEP % CELLS_PER_BLOCK;
    return block == NONE ? NONE : (block * CELLS_PER_BLOCK + row) * CELLS_PER_BLOCK + column;
}

static const Thing *exit_of(const World *world, const Line *teleporter) {
    for (int32_t i = 0; i < world->teleport_exits.count; i++) {
        const Thing *exit = thing_of(world, world->teleport_exits.items[i]);
        if (world->level->sectors.items[exit->sector].tag == teleporter->tag)
            return exit;
    }
    return NULL;
}

/* Moves `to` if a teleporter lies on the way. False if the step would end the level, or lead who knows where. */
static bool follow_lines(const World *world, Point from, Point *to) {
    Box between = box_between(from, *to);
    NearLines near = lines_near(&world->level->blockmap, &between);
    for (int32_t index; (index = next_near_line(&near)) != NONE;) {
        const Line *line = line_of(world, index);
        if (!world->line_specials.items[index] || !path_crosses(line, from, *to))
            continue;
        Special special = special_numbered(line->special);
        if (special.activation != BY_WALKING || special.flags & SPECIAL_NO_PLAYERS)
            continue;
        if (special.action == ACTION_EXIT || special.action == ACTION_SECRET_EXIT)
            return false;
        if (!is_teleport(&special) || side_of_line(&line->ray, from.x, from.y) == SIDE_BACK)
            continue;
        const Thing *exit = special.action <= ACTION_SILENT_TELEPORT ? exit_of(world, line) : NULL;
        *to = exit ? spot_of(exit) : *to;
        return exit;
    }
    return true;
}

static void try_step(Flood *flood, int32_t parent, int32_t east, int32_t north) {
    const World *world = flood->world;
    RouteNode from = flood->nodes.items[parent];
    Point to = {add(from.place.x, from_units(east * ROUTE_STEP)), add(from.place.y, from_units(north * ROUTE_STEP))};
    int32_t cell = cell_of(&world->level->blockmap, to);
    if (cell == NONE || flood->is_visited[cell])
        return;
    Ground ground = ground_at(world, to, flood->is_door);
    flood->is_visited[cell] = !ground.fits;
    Point landing = to;
    bool is_too_high = sub(ground.floor, from.floor) > MAX_STEP && !flood->is_lift[ground.floor_sector];
    if (!ground.fits || is_too_high || !follow_lines(world, from.place, &landing))
        return;
    if (landing.x != to.x || landing.y != to.y) {
        cell = cell_of(&world->level->blockmap, landing);
        if (cell == NONE || flood->is_visited[cell])
            return;
        /* The step over the line is part of the route, but leads nowhere else. */
        LIST_PUSH(flood->nodes, (RouteNode){to, INT32_MIN, parent});
        parent = flood->nodes.count - 1;
        ground = ground_at(world, landing, NULL);
    }
    flood->is_visited[cell] = true;
    LIST_PUSH(flood->nodes, (RouteNode){landing, ground.floor, parent});
}

static void trace_back(Route *route, const Flood *flood, int32_t last) {
    route->count = 0;
    for (int32_t node = last; node != NONE; node = flood->nodes.items[node].parent)
        LIST_PUSH(*route, flood->nodes.items[node].place);
    for (int32_t low = 0, high = route->count - 1; low < high; low++, high--) {
        Point kept = route->items[low];
        route->items[low] = route->items[high];
        route->items[high] = kept;
    }
}

bool find_route(Route *route, const World *world, Destination destination) {
    static const int8_t ways[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const Level *level = world->level;
    const Thing *body = thing_of(world, first_player(world));
    size_t blocks = (size_t)level->blockmap.columns * (size_t)level->blockmap.rows;
    Flood flood = {world,
                   allocate((size_t)level->sectors.count, sizeof(bool)),
                   allocate((size_t)level->sectors.count, sizeof(bool)),
                   allocate(blocks + 1, sizeof(bool) * CELLS_PER_BLOCK * CELLS_PER_BLOCK),
                   {0}};
    for (int32_t line = 0; line < level->lines.count; line++) {
        mark_lift(&flood, line);
        if (opens_by_hand(world, line))
            flood.is_door[line_of(world, line)->back] = true;
    }
    LIST_PUSH(flood.nodes, (RouteNode){{to_whole(body->x), to_whole(body->y)}, body->floor, NONE});
    bool is_found = false;
    for (int32_t next = 0; !is_found && next < lesser(flood.nodes.count, MOST_NODES); next++) {
        RouteNode node = flood.nodes.items[next];
        if (node.floor == INT32_MIN)
            continue;
        is_found = destination.is_reached(destination.context, world, node.place, node.floor) &&
                   ground_at(world, node.place, NULL).fits;
        if (is_found)
            trace_back(route, &flood, next);
        for (int i = 0; i < COUNT_OF(ways); i++)
            try_step(&flood, next, ways[i][0], ways[i][1]);
    }
    free(flood.is_door);
    free(flood.is_lift);
    free(flood.is_visited);
    free(flood.nodes.items);
    return is_found;
}

bool is_straight_walk(const World *world, Point from, Point to) {
    int32_t steps = 1 + distance_apart(from, to) / (ROUTE_STEP / 2);
    Fixed floor = ground_at(world, from, NULL).floor;
    for (int32_t i = 1; i <= steps; i++) {
        Ground ground = ground_at(world, point_between(from, to, i, steps), NULL);
        if (!ground.fits || magnitude(sub(ground.floor, floor)) > MAX_STEP)
            return false;
        floor = ground.floor;
    }
    return true;
}

bool is_door_ahead(const World *world, Point place) {
    enum { REACH = 56 };
    const Thing *body = thing_of(world, first_player(world));
    Point hand = point_in((Frame){spot_of(body), bearing_of(spot_of(body), place), 1}, REACH, 0);
    Box between = box_between(spot_of(body), hand);
    NearLines near = lines_near(&world->level->blockmap, &between);
    for (int32_t index; (index = next_near_line(&near)) != NONE;) {
        const Line *line = line_of(world, index);
        if (!path_crosses(line, spot_of(body), hand) || !opens_by_hand(world, index))
            continue;
        const SectorState *door = sector_of(world, line->back);
        if (door->movers[PLANE_CEILING] == NONE && sub(door->ceiling, door->floor) < body->height)
            return true;
    }
    return false;
}
