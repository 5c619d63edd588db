/* A blocked player goes as far as the wall, and spends the rest of its momentum along it. */
#include "sim/physics/friction.h"
#include "sim/physics/intercept.h"
#include "sim/physics/motion.h"
#include "sim/physics/traverse.h"
#include "sim/physics/walk.h"

enum { WALL_MARGIN = 2048, ROUNDS = 2, BOOM_ANGLE_BIAS = 10 };

static bool stops_slide(const World *world, const Thing *thing, const Line *line) {
    if (!(line->flags & LINE_TWO_SIDED))
        return side_of_line(&line->ray, thing->x, thing->y) == SIDE_FRONT;
    Opening opening = opening_of(world, line);
    return sub(opening.top, opening.bottom) < thing->height || sub(opening.top, thing->z) < thing->height ||
           sub(opening.bottom, thing->z) > MAX_STEP;
}

/* PTR_SlideTraverse. Only the nearest wall matters, so nothing need be collected or sorted. */
static void find_nearer_wall(const World *world, const Thing *thing, Ray path, Intercept *nearest) {
    const Ray trace = nudged_off_grid(world->blockmap, path);
    bool is_short = is_short_trace(&trace);
    Walk walk;
    walk_blocks(world->blockmap, &trace, &walk);
    for (int32_t i = 0; i < walk.count; i++) {
        FOR_EACH_LINE_IN (world, walk.blocks[i], index) {
            const Line *line = line_of(world, index);
            if (!trace_straddles(&trace, is_short, line) || !stops_slide(world, thing, line))
                continue;
            Fixed fraction = intercept_fraction(world, &trace, &line->ray);
            if (fraction >= 0 && fraction < nearest->fraction)
                *nearest = (Intercept){.fraction = fraction, .line = index};
        }
    }
}

/* Its line is NONE if the three leading corners all have a clear way. */
static Intercept nearest_wall(const World *world, const Thing *thing) {
    Fixed ahead_x = thing->dx > 0 ? thing->radius : sub(0, thing->radius);
    Fixed ahead_y = thing->dy > 0 ? thing->radius : sub(0, thing->radius);
    const Point corners[] = {{ahead_x, ahead_y}, {sub(0, ahead_x), ahead_y}, {ahead_x, sub(0, ahead_y)}};
    Intercept nearest = {.fraction = UNIT + 1, .line = NONE};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Ray path = {add(thing->x, corners[i].x), add(thing->y, corners[i].y), thing->dx, thing->dy};
        find_nearer_wall(world, thing, path, &nearest);
    }
    return nearest;
}

static bool skids(const World *world, const Thing *thing, Point move) {
    enum { SLOWEST_SKID = 4 * UNIT };
    return has_floor_effects(world) && is_on_ice(world, thing) &&
           (!has_rule(world, RULE_FRICTION_FOR_ALL) || rough_distance(move.x, move.y) > SLOWEST_SKID);
}

/* P_HitSlideLine. On ice, a player who meets the wall squarely bounces off it at half speed. */
static Point along_wall(const World *world, const Thing *thing, const Ray *wall, Point move) {
    bool may_bounce = skids(world, thing, move);
    if (!wall->dx)
        return may_bounce && magnitude(move.x) > magnitude(move.y) ? (Point){-move.x / 2, move.y / 2}
                                                                   : (Point){0, move.y};
    if (!wall->dy)
        return may_bounce && magnitude(move.y) > magnitude(move.x) ? (Point){move.x / 2, -move.y / 2}
                                                                   : (Point){move.x, 0};
    Angle wall_angle = direction_of(wall->dx, wall->dy) + (side_of_line(wall, thing->x, thing->y) ? ANGLE_180 : 0);
    Angle turn = direction_of(move.x, move.y) + (has_rule(world, RULE_SLIDE_BIAS) ? BOOM_ANGLE_BIAS : 0) - wall_angle;
    if (may_bounce && turn > ANGLE_45 && turn < ANGLE_90 + ANGLE_45)
        return rotated((Point){rough_distance(move.x, move.y) / 2, 0}, wall_angle - turn);
    if (turn > ANGLE_180)
        turn += ANGLE_180;
    Fixed length = mul(rough_distance(move.x, move.y), cosine(turn));
    return (Point){mul(length, cosine(wall_angle)), mul(length, sine(wall_angle))};
}

static bool advance(World *world, int32_t id, Fixed dx, Fixed dy) {
    const Thing *thing = thing_of(world, id);
    return try_move(world, id, add(thing->x, dx), add(thing->y, dy), BY_MOMENTUM);
}

static void limit_effort(Player *player, Point move) {
    if (!player)
        return;
    player->effort.x = magnitude(player->effort.x) > magnitude(move.x) ? move.x : player->effort.x;
    player->effort.y = magnitude(player->effort.y) > magnitude(move.y) ? move.y : player->effort.y;
}

void slide(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    for (int round = 0; round < ROUNDS; round++) {
        Intercept wall = nearest_wall(world, thing);
        Fixed approach = wall.fraction - WALL_MARGIN, rest = UNIT - wall.fraction;
        if (wall.line == NONE ||
            (approach > 0 && !advance(world, id, mul(thing->dx, approach), mul(thing->dy, approach))))
            break;
        if (!rest)
            return;
        Point move = {mul(thing->dx, rest), mul(thing->dy, rest)};
        move = along_wall(world, thing, &line_of(world, wall.line)->ray, move);
        thing->dx = move.x;
        thing->dy = move.y;
        if (is_whole_game(world))
            limit_effort(owner_of(world, id), move);
        EMIT(world, SLID, id, wall.line, move.x, move.y);
        if (advance(world, id, move.x, move.y))
            return;
    }
    if (!advance(world, id, 0, thing->dy))
        advance(world, id, thing->dx, 0);
}
