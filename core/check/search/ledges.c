/* Monsters that can step from a lift on to a ledge that is too narrow to hold them. On a wide one they walk away, or
 * are stuck only as they are at the edge of any lift. */
#include "check/search/clearance.h"
#include "check/search/search.h"

#include <math.h>

enum { FURTHEST_MONSTER = 320 * UNIT, MOST_WALKERS = 3 };

typedef struct {
    MapSearch *search;
    SightingList *seen;
    bool *is_done;     /* by sector */
    bool *is_at_fault; /* by thing: it has another finding, whose fix would not mend this one, so it does not walk */
} LedgeSearch;

/* A line between a lift and a floor that it leaves behind. */
typedef struct {
    const SectorMove *move;
    int32_t line, ledge;
    Point middle;
    double east, north; /* a unit's length, from the lift to the ledge */
} Edge;

static bool find_edge(const MapSearch *search, const SectorMove *move, int32_t number, Edge *edge) {
    const Level *level = search->level;
    const Line *line = &level->lines.items[number];
    int32_t ledge = line->front == move->sector ? line->back : line->front;
    double length = hypot(line->ray.dx, line->ray.dy);
    if (is_obstacle(line, LINE_IMPASSABLE | LINE_BLOCKS_MONSTERS) || search->sectors[ledge].floor_moves || length == 0)
        return false;
    Fixed height = level->sectors.items[ledge].floor;
    double to_ledge = (line->front == ledge ? 1 : -1) / length;
    *edge = (Edge){move,
                   number,
                   ledge,
                   {add(line->ray.x, line->ray.dx / 2), add(line->ray.y, line->ray.dy / 2)},
                   line->ray.dy * to_ledge,
                   -(double)line->ray.dx * to_ledge};
    return sub(height, move->lowest_floor) > MAX_STEP &&
           sub(height, level->sectors.items[move->sector].floor) <= MAX_STEP;
}

/* Where a box reaches that many units over the edge. */
static Point place_at_depth(const Edge *edge, Fixed radius, double depth) {
    double distance = depth * UNIT - radius * (fabs(edge->east) + fabs(edge->north));
    return (Point){add(edge->middle.x, (Fixed)(edge->east * distance)),
                   add(edge->middle.y, (Fixed)(edge->north * distance))};
}

static bool is_a_trap(MapSearch *search, const World *world, const Edge *edge, const Thing *monster) {
    Fixed height = sector_of(world, edge->ledge)->floor;
    double stride = search->definitions->strides[monster->type];
    Clearance part = clearance_of(search, world, monster, place_at_depth(edge, monster->radius, stride + 1));
    if (part.is_obstructed || sub(part.ceiling, height) < monster->height)
        return false;
    double across = 2.0 * monster->radius / UNIT * (fabs(edge->east) + fabs(edge->north));
    Clearance whole = clearance_of(search, world, monster, place_at_depth(edge, monster->radius, across + 1));
    if (search->sectors[whole.floor_sector].floor_moves || search->sectors[whole.ceiling_sector].ceiling_moves)
        return false; /* a door, or the like */
    Thing on_ledge = *monster;
    on_ledge.z = height;
    return !can_step_onto(&on_ledge, &whole);
}

static bool may_board(const MapSearch *search, const World *world, const Edge *edge, const Thing *thing) {
    Box box = box_of(thing);
    return is_monster(thing) && !(thing->flags & (THING_NO_GRAVITY | THING_DROPOFF | THING_NO_CLIP)) &&
           search->definitions->strides[thing->type] && !box_crosses_line(&box, line_of(world, edge->line)) &&
           magnitude(sub(thing->z, sector_of(world, edge->move->sector)->floor)) <= MAX_STEP;
}

/* Takes the nearest out of the list. Those on the lift come first. */
static int32_t take_nearest(const World *world, const Edge *edge, IndexList *things) {
    int32_t best = 0;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < things->count; i++) {
        const Thing *thing = thing_of(world, things->items[i]);
        int64_t distance = (int64_t)rough_distance(sub(thing->x, edge->middle.x), sub(thing->y, edge->middle.y)) +
                           (thing->sector == edge->move->sector ? 0 : INT32_MAX);
        if (distance < least || (distance == least && things->items[i] < things->items[best])) {
            least = distance;
            best = i;
        }
    }
    int32_t id = things->items[best];
    things->items[best] = things->items[--things->count];
    return id;
}

static Plan plan_walk(Mode mode, const Edge *edge, int32_t id, Fixed radius) {
    Plan plan = plan_for(mode, id, edge->move->trigger);
    plan.kind = PLAN_WALK;
    plan.lift = edge->move->sector;
    plan.edge = edge->line;
    plan.stand = place_at_depth(edge, radius, 0);
    plan.heading =
        (int32_t)(lround(atan2(edge->north, edge->east) * DIRECTIONS / (2 * M_PI)) + DIRECTIONS) % DIRECTIONS;
    return plan;
}

/* Returns whether a monster was seen to stick there. */
static bool try_edge(MapSearch *search, Mode mode, const Edge *edge, const bool *is_at_fault, SightingList *seen) {
    const World *start = worlds_for(search, mode)->start;
    IndexList near = {0}, types = {0}, trapped_types = {0};
    things_under(search, start, box_around(edge->middle.x, edge->middle.y, FURTHEST_MONSTER), NONE, THING_SENTIENT,
                 &near);
    int32_t kept = 0, before = seen->count;
    for (int32_t i = 0; i < near.count; i++) {
        const Thing *thing = thing_of(start, near.items[i]);
        if (is_at_fault[near.items[i]] || !may_board(search, start, edge, thing))
            continue;
        if (!list_has(&types, thing->type) && is_a_trap(search, start, edge, thing))
            LIST_PUSH(trapped_types, thing->type);
        list_add_once(&types, thing->type);
        if (list_has(&trapped_types, thing->type))
            near.items[kept++] = near.items[i];
    }
    near.count = kept;
    for (int tries = 0; tries < MOST_WALKERS && near.count && seen->count == before; tries++) {
        int32_t id = take_nearest(start, edge, &near);
        Plan plan = plan_walk(mode, edge, id, thing_of(start, id)->radius);
        play(search, &plan, seen);
    }
    free(near.items);
    free(types.items);
    free(trapped_types.items);
    return seen->count > before;
}

static bool try_lift(MapSearch *search, Mode mode, const SectorMove *move, const bool *is_at_fault,
                     SightingList *seen) {
    const Sector *lift = &search->level->sectors.items[move->sector];
    for (int32_t i = 0; i < lift->line_count && spend(search, 20); i++) {
        Edge edge;
        if (find_edge(search, move, search->level->sector_lines.items[lift->first_line + i], &edge) &&
            try_edge(search, mode, &edge, is_at_fault, seen))
            return true;
    }
    return false;
}

static void play_in_other_games(MapSearch *search, Plan plan, SightingList *seen) {
    Mode first = plan.mode;
    for (int32_t i = 0; i < search->modes.count; i++) {
        plan.mode = search->modes.items[i];
        if (plan.mode.engine != first.engine || plan.mode.skills != first.skills)
            play(search, &plan, seen);
    }
}

static void try_lifts(LedgeSearch *ledges, Engine engine) {
    MapSearch *search = ledges->search;
    for (int32_t i = 0; i < search->moves[family_of(engine)].count && !is_exhausted(search); i++) {
        const SectorMove *move = &search->moves[family_of(engine)].items[i];
        if (ledges->is_done[move->sector] ||
            sub(search->level->sectors.items[move->sector].floor, move->lowest_floor) <= MAX_STEP)
            continue;
        ledges->is_done[move->sector] = true;
        for (int32_t k = search->modes.count - 1; k >= 0; k--) {
            Mode mode = search->modes.items[k];
            if (mode.engine == engine && try_lift(search, mode, move, ledges->is_at_fault, ledges->seen)) {
                Plan plan = ledges->seen->items[ledges->seen->count - 1].plan;
                ledges->is_at_fault[plan.thing] = true;
                play_in_other_games(search, plan, ledges->seen);
                break;
            }
        }
    }
}

/* One example for each lift, sought on the hardest skills first. It is sought in Boom if vanilla jams the lift. */
void search_ledges(MapSearch *search, int32_t only_lift, SightingList *seen) {
    LedgeSearch ledges = {search, seen, allocate(search->level->sectors.count + 1, sizeof(bool)),
                          allocate(search->level->things.count + 1, sizeof(bool))};
    for (int32_t sector = 0; sector < search->level->sectors.count; sector++)
        ledges.is_done[sector] = only_lift != NONE && sector != only_lift;
    for (int32_t i = 0; i < seen->count; i++)
        if (is_about_a_thing(seen->items[i].outcome.kind))
            ledges.is_at_fault[seen->items[i].subject] = true;
    try_lifts(&ledges, search->options.target);
    if (search->options.target == ENGINE_VANILLA)
        try_lifts(&ledges, ENGINE_BOOM);
    free(ledges.is_done);
    free(ledges.is_at_fault);
}

bool edges_of_ledge(const Level *level, const Plan *walk, FewLines *edges) {
    const Sector *lift = &level->sectors.items[walk->lift];
    const Line *crossed = &level->lines.items[walk->edge];
    for (int32_t i = 0; i < lift->line_count; i++) {
        int32_t number = level->sector_lines.items[lift->first_line + i];
        const Line *line = &level->lines.items[number];
        /* One side of each is the lift. */
        if (line->front + line->back == crossed->front + crossed->back && !few_lines_add(edges, number))
            return false;
    }
    return true;
}
