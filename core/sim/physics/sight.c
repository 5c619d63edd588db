/* The engine walks the nodes between the two things, and each line on the way narrows a window of slopes. The order of
 * the lines makes no difference, so one that shuts the window by itself settles the matter. Each looker remembers the
 * last such line and tries it first: most of a game is monsters failing to see the player through the same wall. */
#include "sim/physics/sight.h"

#include "map/locate.h"
#include "sim/physics/intercept.h"
#include "wad/map_limits.h"

enum { ON_THE_LINE = 2 };

typedef struct {
    Ray ray;
    Point end;
    Fixed eye;
    Fixed low, high; /* the window, as heights above the eye at the target's distance */
    Box bounds;      /* lines that lie outside are passed over */
    bool has_slip;
} View;

/* P_DivlineSide. For a ray that runs east or west it compares x with y by mistake, until MBF21. */
static inline int side_for_sight(const View *view, const Ray *ray, Fixed x, Fixed y) {
    if (!ray->dx)
        return x == ray->x ? ON_THE_LINE : (int)side_of_axis(ray, x, y);
    if (!ray->dy)
        return (view->has_slip ? x : y) == ray->y ? ON_THE_LINE : (int)side_of_axis(ray, x, y);
    int32_t left = to_units(sub(x, ray->x)) * to_units(ray->dy), right = to_units(sub(y, ray->y)) * to_units(ray->dx);
    return (right > left) + (right == left) * ON_THE_LINE;
}

static inline bool is_outside(const Box *bounds, const Ray *line) {
    Point end = {add(line->x, line->dx), add(line->y, line->dy)};
    return lesser(line->x, end.x) > bounds->east || greater(line->x, end.x) < bounds->west ||
           lesser(line->y, end.y) > bounds->north || greater(line->y, end.y) < bounds->south;
}

static inline bool is_crossed(const View *view, const Ray *line) {
    return side_for_sight(view, &view->ray, line->x, line->y) !=
               side_for_sight(view, &view->ray, add(line->x, line->dx), add(line->y, line->dy)) &&
           side_for_sight(view, line, view->ray.x, view->ray.y) !=
               side_for_sight(view, line, view->end.x, view->end.y) &&
           !is_outside(&view->bounds, line);
}

/* For a line that is crossed. */
static bool shuts_window(const World *world, View *view, const SightLine *line) {
    if (line->back == NONE)
        return true;
    const SectorState *front = sector_of(world, line->front), *back = sector_of(world, line->back);
    if (front->floor == back->floor && front->ceiling == back->ceiling)
        return false;
    Fixed bottom = greater(front->floor, back->floor), top = lesser(front->ceiling, back->ceiling);
    if (bottom >= top)
        return true;
    /* Not intercept_fraction: sight keeps the 32-bit products where shots have wide ones. */
    Fixed denominator = wrap(intercept_denominator(&view->ray, &line->ray));
    Fixed fraction = denominator ? divide(wrap(intercept_numerator(&view->ray, &line->ray)), denominator) : 0;
    if (front->floor != back->floor)
        view->low = greater(view->low, divide(sub(bottom, view->eye), fraction));
    if (front->ceiling != back->ceiling)
        view->high = lesser(view->high, divide(sub(top, view->eye), fraction));
    return view->high <= view->low;
}

/* The line that shuts the window, or NONE. */
static int32_t find_obstacle(const World *world, View view) {
    const Senses *senses = world->game->senses;
    const Node *nodes = world->level->nodes.items;
    int32_t later[MAX_NODE_DEPTH + 1], waiting = 0;
    for (int32_t child = world->level->nodes.count ? world->level->nodes.count - 1 : ~0;; child = later[--waiting]) {
        while (child >= 0) {
            const Node *node = &nodes[child];
            int near = side_for_sight(&view, &node->partition, view.ray.x, view.ray.y) & 1;
            later[waiting] = node->children[!near];
            waiting += near != side_for_sight(&view, &node->partition, view.end.x, view.end.y);
            child = node->children[near];
        }
        for (int32_t i = senses->first_sight_line[~child]; i < senses->first_sight_line[~child + 1]; i++) {
            const SightLine *line = &senses->sight_lines.items[i];
            if (is_crossed(&view, &line->ray) && shuts_window(world, &view, line))
                return i;
        }
        if (!waiting)
            return NONE;
    }
}

/* Whether find_obstacle's walk would come to that subsector. */
static bool is_on_the_way(const World *world, const View *view, int32_t subsector) {
    const int32_t *parents = world->game->senses->parents;
    for (int32_t link = parents[world->level->nodes.count + subsector]; link != NONE; link = parents[link >> 1]) {
        const Ray *partition = &world->level->nodes.items[link >> 1].partition;
        int near = side_for_sight(view, partition, view->ray.x, view->ray.y) & 1;
        if (near != (link & 1) && near == side_for_sight(view, partition, view->end.x, view->end.y))
            return false;
    }
    return true;
}

static bool still_blocks(const World *world, View view, int32_t hint) {
    const SightLine *line = &world->game->senses->sight_lines.items[hint];
    return is_crossed(&view, &line->ray) && shuts_window(world, &view, line) &&
           is_on_the_way(world, &view, line->subsector);
}

/* Whether the false floor or ceiling of the first thing's sector lies between them. It takes the first one's height
 * for the other's. */
static bool is_parted_by_water(const World *world, const Thing *thing, const Thing *other) {
    const SectorState *water = water_of(world, thing->sector);
    return water && ((add(thing->z, thing->height) <= water->floor && other->z >= water->floor) ||
                     (thing->z >= water->ceiling && add(other->z, thing->height) <= water->ceiling));
}

static int32_t subsector_of(const World *world, const Thing *thing) {
    return thing->is_displaced ? thing->linked_subsector : level_subsector_at(world->level, thing->x, thing->y);
}

static bool has_clear_line(World *world, Thing *looker, const Thing *target) {
    View view = {.ray = {looker->x, looker->y, sub(target->x, looker->x), sub(target->y, looker->y)},
                 .end = {target->x, target->y},
                 .eye = sub(add(looker->z, looker->height), looker->height >> 2),
                 .bounds = {INT32_MIN, INT32_MAX, INT32_MIN, INT32_MAX},
                 .has_slip = !has_game_rule(world, GAME_SIGHT_SLIP_MENDED)};
    view.low = sub(target->z, view.eye);
    view.high = add(view.low, target->height);
    if (has_game_rule(world, GAME_SIGHT_CHECKS_BOUNDS))
        view.bounds = (Box){lesser(looker->x, target->x), greater(looker->x, target->x), lesser(looker->y, target->y),
                            greater(looker->y, target->y)};
    if (looker->sight_hint != NONE && !is_heard(world, DETAIL_EVENTS) && still_blocks(world, view, looker->sight_hint))
        return false;
    looker->sight_hint = find_obstacle(world, view);
    return looker->sight_hint == NONE;
}

bool can_see(World *world, int32_t looker_id, int32_t target_id) {
    Thing *looker = POOL_AT(world->things, looker_id);
    const Thing *target = thing_of(world, target_id);
    if (is_rejected(world->game->senses, world->sectors.count, looker->sector, target->sector) ||
        (world->state.has_water &&
         (is_parted_by_water(world, looker, target) || is_parted_by_water(world, target, looker))))
        return false;
    return has_clear_line(world, looker, target) ||
           (looker->sector == target->sector && has_game_rule(world, GAME_NEIGHBOURS_SEE) &&
            subsector_of(world, looker) == subsector_of(world, target));
}
