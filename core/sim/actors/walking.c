#include "sim/actors/walking.h"

#include "defs/doom.h"
#include "sim/actors/hazards.h"
#include "sim/actors/targets.h"
#include "sim/physics/friction.h"
#include "sim/physics/move.h"
#include "sim/specials/activate.h"

enum { EAST, NORTH_EAST, NORTH, NORTH_WEST, WEST, SOUTH_WEST, SOUTH, SOUTH_EAST };
enum { DIAGONAL = 47000, IN_LINE = 10 * UNIT, SWAP_ABOVE = 200, LEAP_RANGE = 144 * UNIT };
/* Out of 256. */
enum { LEAP_CHANCE = 235, STAY_ON_LIFT_CHANCE = 230, STAY_AT_DOOR_CHANCE = 230, AVOID_RISING_CEILING_CHANCE = 200 };

static Point stride_at(const Thing *thing, int64_t speed) {
    static const Fixed eastwards[] = {UNIT, DIAGONAL, 0, -DIAGONAL, -UNIT, -DIAGONAL, 0, DIAGONAL};
    return (Point){wrap(speed * eastwards[thing->move_direction]),
                   wrap(speed * eastwards[(thing->move_direction + 6) % 8])};
}

Point stride_of_monster(const World *world, const Thing *thing) {
    return stride_at(thing, speed_of(world, type_of(world, thing)));
}

/* Doom's monsters wait for any door that answers, even one whose track they are stuck in. */
static bool try_doors(World *world, int32_t id) {
    IndexList *noted = &world->scratch->special_lines;
    bool has_opened = false, has_opened_obstacle = false;
    if (noted->count)
        edit_thing(world, id)->move_direction = NO_DIRECTION;
    while (noted->count) {
        int32_t line = noted->items[--noted->count];
        bool answers = seems_to_answer(world, line, id);
        activate_line(world, line, id, BY_SWITCH, SIDE_FRONT);
        has_opened |= answers;
        has_opened_obstacle |= answers && noted->items[noted->count] == world->state.probe.last_line;
    }
    if (!has_opened || !has_game_rule(world, GAME_MONSTERS_LEAVE_DOORS))
        return has_opened;
    if (!has_game_rule(world, GAME_MBF_MONSTERS))
        return draw_random(world, RANDOM_STRIDES) & 3;
    return (draw_random(world, RANDOM_DOOR) < STAY_AT_DOOR_CHANCE) == has_opened_obstacle;
}

static int32_t speed_on(const World *world, const Thing *thing, Footing footing) {
    int32_t speed = speed_of(world, type_of(world, thing));
    if (footing.friction >= USUAL_FRICTION)
        return speed;
    speed = wrap((int64_t)(USUAL_GRIP - (USUAL_GRIP - footing.grip) / 2) * speed) / USUAL_GRIP;
    return speed ? speed : 1;
}

/* On ice a step only gives momentum, though the monster stays in the lists of where the step led. */
static void skate(const World *world, Thing *thing, Point from, Point stride, Fixed grip) {
    Fixed share = grip * (UNIT / USUAL_GRIP / 4);
    displace_thing(world, thing, from.x, from.y);
    thing->dx = add(thing->dx, mul(stride.x, share));
    thing->dy = add(thing->dy, mul(stride.y, share));
}

/* P_Move */
static bool take_step(World *world, int32_t id, Gait gait) {
    Thing *thing = edit_thing(world, id);
    if (thing->move_direction == NO_DIRECTION)
        return false;
    bool feels_floor = has_floor_effects(world) && has_game_rule(world, GAME_MONSTERS_FEEL_FRICTION);
    Footing footing = feels_floor ? take_footing(world, id) : (Footing){USUAL_FRICTION, USUAL_GRIP};
    Point from = {thing->x, thing->y}, stride = stride_at(thing, speed_on(world, thing, footing));
    if (try_move(world, id, add(from.x, stride.x), add(from.y, stride.y), gait)) {
        if (footing.friction > USUAL_FRICTION)
            skate(world, thing, from, stride, footing.grip);
        thing->flags &= ~THING_CHANGING_HEIGHT;
        if (!(thing->flags & THING_FLOATS) && !world->state.probe.has_leapt)
            thing->z = thing->floor;
        return true;
    }
    if (!(thing->flags & THING_FLOATS) || !world->state.probe.has_headroom)
        return try_doors(world, id);
    thing->z = add(thing->z, thing->z < world->state.probe.floor ? FLOAT_SPEED : -FLOAT_SPEED);
    thing->flags |= THING_CHANGING_HEIGHT;
    return true;
}

static bool wants_to_leap(World *world, const Thing *thing, const Thing *target) {
    bool is_dog = thing->type == MBF_DOG || (thing->type == world->defs->helper && is_friend(thing));
    return is_dog && target && has_game_rule(world, GAME_DOGS_JUMP) && are_on_one_side(thing, target) &&
           distance_between(thing, target) < LEAP_RANGE && draw_random(world, RANDOM_LEAP) < LEAP_CHANCE;
}

static bool shares_lift(const World *world, const Thing *thing, const Thing *target) {
    const Sector *sectors = world->level->sectors.items;
    return has_game_rule(world, GAME_MONSTERS_STAY_ON_LIFTS) && target && target->health > 0 &&
           sectors[target->sector].tag == sectors[thing->sector].tag && is_on_lift(world, thing);
}

static bool fears_ceiling(World *world, const Thing *thing) {
    Direction direction = ceiling_over(world, thing);
    return direction == DOWN || (direction == UP && draw_random(world, RANDOM_CRUSHER) < AVOID_RISING_CEILING_CHANCE);
}

/* MBF's monsters stop and think again when a step takes them off a lift or under a crusher. */
bool walk_on(World *world, int32_t id) {
    if (!has_game_rule(world, GAME_MBF_MONSTERS))
        return take_step(world, id, ON_FOOT);
    Thing *thing = edit_thing(world, id);
    const Thing *target = target_of(world, thing);
    bool was_on_lift = shares_lift(world, thing, target);
    bool was_safe = has_game_rule(world, GAME_MONSTERS_AVOID_CRUSHERS) && ceiling_over(world, thing) == WAITING;
    if (!take_step(world, id, wants_to_leap(world, thing, target) ? LEAPING : ON_FOOT))
        return false;
    if ((was_on_lift && draw_random(world, RANDOM_STAYING_ON_LIFT) < STAY_ON_LIFT_CHANCE &&
         !is_on_lift(world, thing)) ||
        (was_safe && fears_ceiling(world, thing)))
        thing->move_direction = NO_DIRECTION;
    return true;
}

/* P_TryWalk, unless that way is none or is the one to avoid. */
static bool sets_off(World *world, int32_t id, int direction, int avoided) {
    if (direction == NO_DIRECTION || direction == avoided)
        return false;
    Thing *thing = edit_thing(world, id);
    thing->move_direction = (uint8_t)direction;
    if (!walk_on(world, id))
        return false;
    thing->move_count = (int16_t)(draw_random(world, RANDOM_STRIDES) & 15);
    return true;
}

static bool heads_straight(World *world, int32_t id, Fixed dx, Fixed dy, int back) {
    int across = dx > IN_LINE ? EAST : dx < -IN_LINE ? WEST : NO_DIRECTION;
    int along = dy > IN_LINE ? NORTH : dy < -IN_LINE ? SOUTH : NO_DIRECTION;
    int diagonal =
        along == NORTH ? (across == EAST ? NORTH_EAST : NORTH_WEST) : (across == EAST ? SOUTH_EAST : SOUTH_WEST);
    if (across != NO_DIRECTION && along != NO_DIRECTION && sets_off(world, id, diagonal, back))
        return true;
    bool is_along_first = draw_random(world, RANDOM_AXIS_FIRST) > SWAP_ABOVE || magnitude(dy) > magnitude(dx);
    return sets_off(world, id, is_along_first ? along : across, back) ||
           sets_off(world, id, is_along_first ? across : along, back);
}

/* The way wanted; else as before; else any way; and back only as a last resort. */
static void head_for(World *world, int32_t id, Point way) {
    int before = thing_of(world, id)->move_direction, back = before == NO_DIRECTION ? NO_DIRECTION : before ^ WEST;
    if (heads_straight(world, id, way.x, way.y, back) || sets_off(world, id, before, NO_DIRECTION))
        return;
    bool is_anticlockwise = draw_random(world, RANDOM_WAY_ROUND) & 1;
    for (int i = 0; i < NO_DIRECTION; i++)
        if (sets_off(world, id, is_anticlockwise ? i : SOUTH_EAST - i, back))
            return;
    if (!sets_off(world, id, back, NO_DIRECTION))
        edit_thing(world, id)->move_direction = NO_DIRECTION;
}

static bool teeters(const World *world, const Thing *thing) {
    return has_game_rule(world, GAME_MONSTERS_MIND_LEDGES) && sub(thing->floor, thing->dropoff) > MAX_STEP &&
           thing->z <= thing->floor && !(thing->flags & (THING_DROPOFF | THING_FLOATS));
}

static bool crowds_friend(const World *world, const Thing *thing, const Thing *target) {
    return are_friends(thing, target) &&
           distance_between(thing, target) < from_units(world->game->options.friend_distance) &&
           !is_on_lift(world, target) && ceiling_over(world, thing) == WAITING;
}

/* One that can shoot keeps its distance from an enemy that can only strike. */
static bool backs_away(World *world, const Thing *thing, const Thing *target) {
    if (!has_game_rule(world, GAME_MONSTERS_BACK_AWAY) || target->health <= 0 || are_on_one_side(thing, target) ||
        !type_of(world, thing)->missile_state || thing->type == DOOM_LOST_SOUL)
        return false;
    int64_t reach = type_of(world, target)->melee_range;
    Fixed distance = distance_between(thing, target);
    return (!type_of(world, target)->missile_state && distance < wrap(2 * reach)) ||
           (is_player_body(target) && distance < wrap(3 * reach) &&
            weapon_of(world, player_of(world, target))->flags & WEAPON_FRIGHTENS);
}

void choose_direction(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    const Thing *target = target_of(world, thing);
    Point way = teeters(world, thing) ? way_off_ledge(world, thing) : (Point){0, 0};
    thing->backing_count = 0;
    if (way.x || way.y) {
        head_for(world, id, way);
        thing->move_count = 1;
        return;
    }
    way = (Point){sub(target->x, thing->x), sub(target->y, thing->y)};
    bool is_afraid = backs_away(world, thing, target);
    if (is_afraid)
        thing->backing_count = (int16_t)(draw_random(world, RANDOM_BACKING) & 15);
    head_for(world, id, is_afraid || crowds_friend(world, thing, target) ? (Point){negate(way.x), negate(way.y)} : way);
    if (thing->backing_count)
        thing->move_count = thing->backing_count;
}
