#include "analysis/grid_slack.h"

#include "analysis/survey.h"
#include "map/build/blockmap.h"
#include "map/finish.h"

enum {
    LAST_SHIFT = BLOCK_UNITS - 1,
    BLOCK_SIZE = BLOCK_UNITS * UNIT,
    LEAST_ORIGIN = (-32768 + 2 * BLOCK_UNITS) * UNIT
};

/* A greater shift moves the origin down, and so the coordinate up within its block. */
static void hold(AxisSlack *axis, Fixed coordinate) {
    int32_t within = to_units(sub(coordinate, axis->origin)) & LAST_SHIFT;
    axis->less = lesser(axis->less, within);
    axis->more = lesser(axis->more, LAST_SHIFT - within);
}

static void hold_point(GridSlack *slack, Fixed x, Fixed y) {
    hold(&slack->x, x);
    hold(&slack->y, y);
}

static void hold_box(GridSlack *slack, Box box, Fixed margin) {
    hold_point(slack, sub(box.west, margin), sub(box.south, margin));
    hold_point(slack, add(box.east, margin), add(box.north, margin));
}

static void spend(GridSlack *slack) {
    slack->x.less = slack->x.more = slack->y.less = slack->y.more = 0;
}

static bool is_on_every_grid(const GridSlack *slack, const Thing *thing) {
    const Box *map = &slack->bounds;
    return thing->x >= map->west && thing->x <= map->east && thing->y >= map->south && thing->y <= map->north;
}

static void hold_thing(GridSlack *slack, const Thing *thing) {
    hold_point(slack, thing->x, thing->y);
    if (!is_on_every_grid(slack, thing))
        hold_box(slack, slack->bounds, 0);
}

static bool is_findable(const Thing *thing) {
    return thing->exists && !(thing->flags & THING_NO_BLOCKMAP);
}

/* The next thing, after `other`, that overlaps the box; or NONE. */
static int32_t next_overlap(const World *world, int32_t id, const Box *box, int32_t other) {
    while (++other < world->things.count) {
        const Thing *thing = thing_of(world, other);
        Box other_box = box_of(thing);
        if (other != id && is_findable(thing) && boxes_overlap(box, &other_box))
            return other;
    }
    return NONE;
}

/* One thing of ordinary size is found on any grid. With more, the order matters; a large one may be missed. */
static void hold_things_under(GridSlack *slack, const World *world, int32_t id, const Box *box) {
    int32_t first = next_overlap(world, id, box, NONE);
    if (first == NONE)
        return;
    const Thing *thing = thing_of(world, first);
    if (thing->radius <= MAX_RADIUS && is_on_every_grid(slack, thing) && next_overlap(world, id, box, first) == NONE)
        return;
    hold_box(slack, *box, MAX_RADIUS);
    for (int32_t other = first; other != NONE; other = next_overlap(world, id, box, other))
        hold_thing(slack, thing_of(world, other));
}

/* Lines are met in the order of the first block that lists each, and then of that block's list. */
static void hold_line_order(GridSlack *slack, const World *world, const Box *box) {
    BlockRange blocks = blocks_under(world->blockmap, box, 0);
    bool is_one_block = blocks.west == blocks.east && blocks.south == blocks.north;
    hold_box(slack, *box, 0);
    if (box->west < slack->bounds.west || box->south < slack->bounds.south || box->east > slack->bounds.east ||
        box->north > slack->bounds.north)
        hold_box(slack, slack->bounds, 0);
    Point spot;
    for (int32_t i = 0; scene_ordered_spot(slack->scene, i, &spot); i++)
        hold_point(slack, spot.x, spot.y);
    NearLines near = lines_near(world->blockmap, box);
    for (int32_t number; !is_one_block && (number = next_near_line(&near)) != NONE;) {
        const Line *line = line_of(world, number);
        if (!box_crosses_line(box, line))
            continue;
        if (line->ray.dx && line->ray.dy)
            spend(slack); /* which blocks a slanted line meets depends on both shifts at once */
        hold_box(slack, line->bounds, 0);
    }
}

/* Every line that crosses the box is found on any grid, and plain openings add up the same in any order. */
static bool line_order_matters(const World *world, const Thing *thing, const Box *box) {
    int32_t first = NONE;
    bool has_several = false;
    /* Sky tests, and MBF's way out for a stuck player, go by which line set a height. */
    bool has_effect = thing->flags & (THING_MISSILE | THING_EXPLODED) ||
                      (thing->type == TYPE_PLAYER && has_rule(world, RULE_PLAYERS_WORK_FREE));
    NearLines near = lines_near(world->blockmap, box);
    for (int32_t number; (number = next_near_line(&near)) != NONE;) {
        const Line *line = line_of(world, number);
        if (number == first || !box_crosses_line(box, line))
            continue;
        has_several = first != NONE;
        first = has_several ? first : number;
        has_effect |= line->back == NONE || line->special || line->flags & (LINE_IMPASSABLE | LINE_BLOCKS_MONSTERS);
    }
    return has_several && has_effect;
}

static void hear_check(GridSlack *slack, const World *world, int32_t id, Box box) {
    hold_things_under(slack, world, id, &box);
    if (line_order_matters(world, thing_of(world, id), &box))
        hold_line_order(slack, world, &box);
}

static bool is_beyond_reach(Fixed at, Fixed low, Fixed high) {
    return (int64_t)low - at >= BLOCK_SIZE || (int64_t)at - high >= BLOCK_SIZE;
}

/* A centre between the edges is in the blockbox on any grid; one outside, only if it shares a block with the edge. */
static void hold_membership(AxisSlack *axis, Fixed at, Fixed low, Fixed high) {
    if (at < low || at > high) {
        hold(axis, at);
        hold(axis, at < low ? low : high);
    }
}

/* Things are clipped independently, so their order matters only once one of them is changed by being squeezed. */
static void hear_scan(GridSlack *slack, const World *world, int32_t sector, bool order_matters) {
    const Box *bounds = &world->level->sectors.items[sector].bounds;
    Box reach = {sub(bounds->west, MAX_RADIUS), add(bounds->east, MAX_RADIUS), sub(bounds->south, MAX_RADIUS),
                 add(bounds->north, MAX_RADIUS)};
    if (bounds->west > bounds->east || bounds->south > bounds->north)
        spend(slack);
    for (int32_t id = 0; id < world->things.count; id++) {
        const Thing *thing = thing_of(world, id);
        /* One that the squeeze has just removed had its place in the order too. */
        if ((!is_findable(thing) && !order_matters) || is_beyond_reach(thing->x, reach.west, reach.east) ||
            is_beyond_reach(thing->y, reach.south, reach.north))
            continue;
        hold_membership(&slack->x, thing->x, reach.west, reach.east);
        hold_membership(&slack->y, thing->y, reach.south, reach.north);
        if (order_matters || !is_on_every_grid(slack, thing))
            hold_thing(slack, thing);
    }
}

void slack_open(GridSlack *slack, const Scene *scene, const Blockmap *blockmap) {
    *slack = (GridSlack){{blockmap->x, LAST_SHIFT, LAST_SHIFT},
                         {blockmap->y, LAST_SHIFT, LAST_SHIFT},
                         scene,
                         level_bounds(scene->level)};
    /* Boom skips the first entry of a list that has no 0 to spare, and so loses a line that depends on the grid. */
    bool loses_lines = false;
    for (int32_t block = 0;
         scene->settings.rules & RULE_SKIP_LEADING_ZERO && block < blockmap->columns * blockmap->rows; block++)
        loses_lines |= blockmap->entries[blockmap->starts[block]] != 0;
    bool may_wrap = (int64_t)slack->bounds.east - blockmap->x > INT32_MAX - 2 * BLOCK_SIZE ||
                    (int64_t)slack->bounds.north - blockmap->y > INT32_MAX - 2 * BLOCK_SIZE ||
                    lesser(blockmap->x, blockmap->y) < LEAST_ORIGIN;
    if (loses_lines || may_wrap)
        spend(slack);
}

void slack_hear(GridSlack *slack, const World *world, const Event *event) {
    switch (event->kind) {
    case EVENT_BOX_TESTED: {
        const BoxTested *tested = &event->box_tested;
        hear_check(slack, world, tested->thing, box_around(tested->x, tested->y, tested->radius));
        break;
    }
    case EVENT_TIPPED: {
        Box box = box_of(thing_of(world, event->tipped.thing));
        hold_line_order(slack, world, &box);
        break;
    }
    case EVENT_TELEPORTED: {
        const TeleportedEvent *trip = &event->teleported;
        Box box = box_around(trip->x, trip->y, thing_of(world, trip->thing)->radius);
        if (next_overlap(world, trip->thing, &box, NONE) != NONE)
            spend(slack);
        break;
    }
    case EVENT_SECTOR_SCANNED:
        if (!event->sector_scanned.by_touch_list)
            hear_scan(slack, world, event->sector_scanned.sector, false);
        break;
    case EVENT_THING_SQUEEZED:
        if (event->thing_squeezed.result != SQUEEZE_BLOCKS && event->thing_squeezed.result != SQUEEZE_IGNORED &&
            !has_rule(world, RULE_TOUCH_LISTS))
            hear_scan(slack, world, event->thing_squeezed.sector, true);
        break;
    case EVENT_MOVE_TRIED:
        /* A player who is stopped slides, by traces. */
        if (event->move_tried.result != MOVE_OK && thing_of(world, event->move_tried.thing)->type == TYPE_PLAYER)
            spend(slack);
        break;
    case EVENT_TRACE_STARTED:
        spend(slack);
        break;
    default:
        break;
    }
}
