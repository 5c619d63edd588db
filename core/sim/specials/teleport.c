#include "sim/specials/teleport.h"

#include "sim/damage.h"
#include "sim/physics/links.h"

enum { FROZEN_TICS = 18, FOG_DISTANCE = 20 * UNIT, MOST_NUDGES = 10 };

/* The oldest in the first sector that has one. */
static const Thing *find_exit(const World *world, int32_t tag) {
    const Thing *exit = NULL;
    for (int32_t i = 0; i < world->teleport_exits.count; i++) {
        const Thing *thing = thing_of(world, world->teleport_exits.items[i]);
        if (thing->exists && world->level->sectors.items[thing->sector].tag == tag &&
            (!exit || thing->sector < exit->sector))
            exit = thing;
    }
    return exit;
}

/* PIT_StompThing, for the thing in the world's probe. */
static bool clear_the_way(World *world, bool may_kill) {
    const Probe *probe = &world->state.probe;
    Box box = box_around(probe->x, probe->y, thing_of(world, probe->id)->radius);
    BlockRange blocks = blocks_under(world->blockmap, &box, MAX_RADIUS);
    FOR_EACH_BLOCK (world, blocks, block) {
        FOR_EACH_THING_IN (world, block, id) {
            const Thing *victim = thing_of(world, id);
            if (id == probe->id || !(victim->flags & THING_SHOOTABLE) ||
                !thing_overlaps(victim, probe->x, probe->y, thing_of(world, probe->id)->radius))
                continue;
            if (!may_kill)
                return false;
            int32_t drop = damage_thing(world, id, probe->id, probe->id, FATAL_DAMAGE);
            if (drop != NONE)
                overwrite_probe(world, drop);
        }
    }
    return true;
}

bool force_way_to(World *world, int32_t id, Point place, bool may_kill) {
    /* It counts as the start of a check. */
    Probe *probe = &world->state.probe;
    world->scratch->special_lines.count = 0;
    probe->ceiling_line = NONE;
    probe->id = id;
    probe->x = place.x;
    probe->y = place.y;
    if (!clear_the_way(world, may_kill))
        return false;
    Thing *thing = edit_thing(world, id);
    thing->x = place.x;
    thing->y = place.y;
    link_thing(world, id);
    take_centre_heights(world, thing);
    return true;
}

static void land(World *world, int32_t id, const Thing *exit, Point from, bool is_player) {
    Thing *thing = edit_thing(world, id);
    Fixed from_z = thing->z;
    if (!has_game_rule(world, GAME_TELEPORTS_KEEP_HEIGHT))
        thing->z = thing->floor;
    thing->angle = exit->angle;
    thing->dx = thing->dy = thing->dz = 0;
    if (is_player)
        thing->reaction_time = FROZEN_TICS;
    if (is_whole_game(world)) {
        Player *owner = owner_of(world, id);
        if (owner) {
            owner->effort = (Point){0, 0};
            owner->eye_z = add(thing->z, owner->eye_height);
        }
        world->hooks->spawn_fog(world, from.x, from.y, from_z);
        world->hooks->spawn_fog(world, add(exit->x, mul(FOG_DISTANCE, cosine(exit->angle))),
                                add(exit->y, mul(FOG_DISTANCE, sine(exit->angle))), thing->z);
    }
}

bool teleport(World *world, const Line *line, int32_t index, int32_t id, bool is_player) {
    const Thing *thing = thing_of(world, id);
    const Thing *exit = thing->flags & THING_MISSILE ? NULL : find_exit(world, line->tag);
    if (!exit)
        return false;
    Point from = {thing->x, thing->y}, to = {exit->x, exit->y};
    bool arrives = force_way_to(world, id, to, is_player || may_monster_kill(world, false));
    if (arrives)
        land(world, id, exit, from, is_player);
    EMIT(world, TELEPORTED, id, index, from.x, from.y, to.x, to.y, thing->z, arrives);
    return arrives;
}

typedef struct {
    Point to;
    Angle turn;
    int32_t floor_sector; /* whose floor its height is kept from; NONE for the one that it comes to */
} Passage;

static bool pass_through(World *world, int32_t index, int32_t id, bool is_player, Passage passage) {
    Thing *thing = edit_thing(world, id);
    Point from = {thing->x, thing->y};
    Fixed above_floor = sub(thing->z, thing->floor);
    bool arrives = force_way_to(world, id, passage.to, is_player || may_monster_kill(world, false));
    if (arrives) {
        Point momentum = rotated((Point){thing->dx, thing->dy}, passage.turn);
        thing->z = add(above_floor,
                       passage.floor_sector == NONE ? thing->floor : sector_of(world, passage.floor_sector)->floor);
        thing->angle += passage.turn;
        thing->dx = momentum.x;
        thing->dy = momentum.y;
    }
    Player *owner = owner_of(world, id);
    if (arrives && owner && is_whole_game(world)) {
        Fixed recovery = owner->eye_recovery;
        owner->eye_recovery = 0;
        world->hooks->measure_view(world, owner);
        owner->eye_recovery = recovery;
    }
    EMIT(world, TELEPORTED, id, index, from.x, from.y, passage.to.x, passage.to.y, thing->z, arrives);
    return arrives;
}

bool teleport_silently(World *world, const Line *line, int32_t index, int32_t id, bool is_player) {
    const Thing *exit = thing_of(world, id)->flags & THING_MISSILE ? NULL : find_exit(world, line->tag);
    if (!exit)
        return false;
    Angle turn = direction_of(line->ray.dx, line->ray.dy) - exit->angle + ANGLE_90;
    return pass_through(world, index, id, is_player, (Passage){{exit->x, exit->y}, turn, NONE});
}

const Line *exit_line_of(const Level *level, const Line *entry) {
    for (const Line *line = level->lines.items; line < level->lines.items + level->lines.count; line++)
        if (line->tag == entry->tag && line != entry && line->back != NONE)
            return line;
    return NULL;
}

Point place_on_exit_line(const Line *entry, const Line *exit, Point from, bool reverses) {
    const Ray *in = &entry->ray;
    Fixed along =
        magnitude(in->dx) > magnitude(in->dy) ? divide(sub(from.x, in->x), in->dx) : divide(sub(from.y, in->y), in->dy);
    along = reverses ? sub(UNIT, along) : along;
    return (Point){sub(exit->end.x, mul(along, exit->ray.dx)), sub(exit->end.y, mul(along, exit->ray.dy))};
}

/* By the least amount at a time, so that the thing does not cross the exit again at once. */
static Point nudged_to_side(Point place, const Ray *line, Side side) {
    for (int nudges = 0; nudges < MOST_NUDGES && side_of_line(line, place.x, place.y) != side; nudges++) {
        if (magnitude(line->dx) > magnitude(line->dy))
            place.y = add(place.y, (line->dx < 0) == (side == SIDE_BACK) ? -1 : 1);
        else
            place.x = add(place.x, (line->dy < 0) == (side == SIDE_BACK) ? 1 : -1);
    }
    return place;
}

bool teleport_to_line(World *world, const Line *line, int32_t index, int32_t id, bool is_player, bool reverses) {
    const Thing *thing = thing_of(world, id);
    const Line *exit = thing->flags & THING_MISSILE ? NULL : exit_line_of(world->level, line);
    if (!exit)
        return false;
    const Ray *in = &line->ray, *out = &exit->ray;
    Point to = place_on_exit_line(line, exit, (Point){thing->x, thing->y}, reverses);
    bool steps_down = sector_of(world, exit->front)->floor < sector_of(world, exit->back)->floor;
    Side side = reverses || (steps_down && owner_of(world, id)) ? SIDE_BACK : SIDE_FRONT;
    Angle turn = (reverses ? 0 : ANGLE_180) + direction_of(out->dx, out->dy) - direction_of(in->dx, in->dy);
    return pass_through(world, index, id, is_player,
                        (Passage){nudged_to_side(to, out, side), turn, steps_down ? exit->back : exit->front});
}
