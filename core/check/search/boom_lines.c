#include "check/search/boom_lines.h"

#include "check/search/boom_types.h"
#include "sim/internal.h"
#include "sim/specials/targets.h"

enum { HEIGHT_LIMIT = 32000, MAX_STEPS = 4096 };

/* The first neighbouring plane that this one would meet, or its own height. */
static Fixed nearest(const World *world, int32_t sector, Plane plane, Direction direction) {
    Fixed own = plane_height(world, sector, plane), best = own;
    for (int32_t i = 0; i < count_lines_of(world, sector); i++) {
        int32_t other = neighbour_across(world, sector, nth_line_of(world, sector, i));
        Fixed height = other == NONE ? own : plane_height(world, other, plane);
        if (direction == UP ? height > own : height < own)
            best = best == own ? height : (direction == UP ? lesser : greater)(best, height);
    }
    return best;
}

static bool shortest_lower_texture(const World *world, int32_t sector, int32_t *shortest) {
    *shortest = HEIGHT_LIMIT;
    for (int32_t i = 0; i < count_lines_of(world, sector); i++) {
        const Line *line = nth_line_of(world, sector, i);
        for (int side = 0; side < 2 && line->back != NONE; side++) {
            int32_t height = world->level->sides.items[line->sides[side]].lower_height;
            if (height == TEXTURE_HEIGHT_UNKNOWN)
                return false;
            if (height != TEXTURE_IS_FIRST)
                *shortest = lesser(*shortest, height);
        }
    }
    return true;
}

static Fixed goal_height(const World *world, const Line *line, int32_t sector, const Motion *motion) {
    switch (motion->goal) {
    case GOAL_HIGHEST_FLOOR:
        return furthest_plane(world, sector, PLANE_FLOOR, UP, from_units(-HEIGHT_LIMIT));
    case GOAL_LOWEST_FLOOR:
        return furthest_plane(world, sector, PLANE_FLOOR, DOWN, plane_height(world, sector, PLANE_FLOOR));
    case GOAL_NEXT_FLOOR:
        return nearest(world, sector, PLANE_FLOOR, motion->direction);
    case GOAL_HIGHEST_CEILING:
        return furthest_plane(world, sector, PLANE_CEILING, UP, from_units(-HEIGHT_LIMIT));
    case GOAL_LOWEST_CEILING:
        return furthest_plane(world, sector, PLANE_CEILING, DOWN, from_units(HEIGHT_LIMIT));
    case GOAL_NEXT_CEILING:
        return nearest(world, sector, PLANE_CEILING, motion->direction);
    case GOAL_OWN_FLOOR:
        return plane_height(world, sector, PLANE_FLOOR);
    case GOAL_OWN_CEILING:
        return plane_height(world, sector, PLANE_CEILING);
    case GOAL_LINE_FLOOR:
        return plane_height(world, line->front, PLANE_FLOOR);
    default:
        return plane_height(world, sector, motion->plane);
    }
}

static Leg leg_of(const Motion *motion, int32_t sector, Fixed target) {
    return (Leg){sector, motion->plane,   motion->direction,   motion->speed * (UNIT / 4),
                 target, motion->crushes, .wait = motion->wait};
}

static bool is_moving(const LegList *legs, int32_t sector) {
    for (int32_t i = legs->count - 1; i >= 0; i--)
        if (legs->items[i].sector == sector)
            return true;
    return false;
}

static int32_t next_step(const World *world, int32_t step, int32_t flat, const LegList *legs) {
    for (int32_t i = 0; i < count_lines_of(world, step); i++) {
        const Line *line = nth_line_of(world, step, i);
        if (line->front == step && line->back != NONE &&
            (flat == NONE || sector_of(world, line->back)->floor_texture == flat) && !is_moving(legs, line->back))
            return line->back;
    }
    return NONE;
}

static void add_stairs(const World *world, int32_t step, const Motion *motion, LegList *legs) {
    int32_t flat = motion->ignores_flats ? NONE : sector_of(world, step)->floor_texture;
    Fixed height = sector_of(world, step)->floor;
    if (legs->count >= MAX_STEPS || is_moving(legs, step))
        return;
    for (; step != NONE && legs->count < MAX_STEPS; step = next_step(world, step, flat, legs)) {
        height = add(height, from_units(motion->direction * motion->offset));
        LIST_PUSH(*legs, leg_of(motion, step, height));
    }
}

static void add_donut(const World *world, int32_t pillar, const Motion *motion, LegList *legs) {
    int32_t ring =
        count_lines_of(world, pillar) ? neighbour_across(world, pillar, nth_line_of(world, pillar, 0)) : NONE;
    for (int32_t i = 0; ring != NONE && i < count_lines_of(world, ring); i++) {
        int32_t model = nth_line_of(world, ring, i)->back;
        if (model == NONE || model == pillar)
            continue;
        Leg rising = leg_of(motion, ring, sector_of(world, model)->floor);
        rising.direction = UP;
        LIST_PUSH(*legs, rising);
        LIST_PUSH(*legs, leg_of(motion, pillar, rising.target));
        return;
    }
}

/* Going down, the ceiling moves first; going up, the floor. */
static void add_elevator(const World *world, Leg floor, LegList *legs) {
    const SectorState *sector = sector_of(world, floor.sector);
    if (floor.direction == WAITING)
        floor.direction = floor.target > sector->floor ? UP : DOWN;
    Leg ceiling = floor;
    ceiling.plane = PLANE_CEILING;
    ceiling.target = add(floor.target, sub(sector->ceiling, sector->floor));
    LIST_PUSH(*legs, floor.direction == DOWN ? ceiling : floor);
    LIST_PUSH(*legs, floor.direction == DOWN ? floor : ceiling);
}

static void add_journey(const World *world, const Motion *motion, Leg leg, LegList *legs) {
    Fixed own = plane_height(world, leg.sector, leg.plane);
    Fixed lowest_floor = furthest_plane(world, leg.sector, PLANE_FLOOR, DOWN, sector_of(world, leg.sector)->floor);
    if (motion->stays_below)
        leg.target = lesser(leg.target, own);
    if (motion->shape == SHAPE_PERPETUAL)
        leg.target = greater(leg.target, own);
    leg.returns = motion->shape == SHAPE_AND_BACK || motion->shape == SHAPE_PERPETUAL;
    bool is_opening_door = leg.plane == PLANE_CEILING && leg.direction == UP;
    leg.return_target = motion->shape == SHAPE_PERPETUAL ? lowest_floor
                        : is_opening_door                ? sector_of(world, leg.sector)->floor
                                                         : own;
    LIST_PUSH(*legs, leg);
    if (motion->shape == SHAPE_APART)
        LIST_PUSH(*legs, (Leg){leg.sector, PLANE_FLOOR, DOWN, leg.speed, .target = lowest_floor});
}

static bool add_legs(const World *world, const Line *line, int32_t sector, Motion motion, LegList *legs) {
    if (motion.goal == GOAL_BY_UPPER_TEXTURE)
        return false;
    if (motion.goal == GOAL_BY_LOWER_TEXTURE) {
        if (!shortest_lower_texture(world, sector, &motion.offset))
            return false;
        motion.offset *= motion.direction;
    }
    int64_t target = goal_height(world, line, sector, &motion) + (int64_t)motion.offset * UNIT;
    int64_t limit = from_units(HEIGHT_LIMIT);
    Leg leg = leg_of(&motion, sector, (Fixed)(target > limit ? limit : target < -limit ? -limit : target));
    if (motion.shape == SHAPE_STAIRS)
        add_stairs(world, sector, &motion, legs);
    else if (motion.shape == SHAPE_DONUT)
        add_donut(world, sector, &motion, legs);
    else if (motion.shape == SHAPE_ELEVATOR)
        add_elevator(world, leg, legs);
    else
        add_journey(world, &motion, leg, legs);
    return true;
}

bool boom_legs(const World *world, int32_t line_number, LegList *legs) {
    const Line *line = line_of(world, line_number);
    Motion motion = boom_motion_of(line->special);
    if (boom_type_is_manual(line->special))
        return line->back == NONE || add_legs(world, line, line->back, motion, legs);
    for (int32_t sector = 0; line->tag && sector < world->level->sectors.count; sector++)
        if (world->level->sectors.items[sector].tag == line->tag && !add_legs(world, line, sector, motion, legs))
            return false;
    return true;
}
