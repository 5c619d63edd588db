/* A teleport checks for actors at the exit, but for no line or height, so it can leave a thing stuck. */
#include "sim/damage.h"
#include "sim/physics/links.h"
#include "sim/specials/starts.h"

enum { FROZEN_TICS = 18, BOSS_MAP = 30, FOG_DISTANCE = 20 * UNIT };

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

/* PIT_StompThing */
static bool clear_the_way(World *world, int32_t stomper, Point at) {
    bool may_kill = is_player_body(thing_of(world, stomper)) ||
                    (world->level->map_number == BOSS_MAP && !has_rule(world, RULE_NO_MONSTER_TELEFRAGS));
    Box box = box_around(at.x, at.y, thing_of(world, stomper)->radius);
    BlockRange blocks = blocks_under(world->blockmap, &box, MAX_RADIUS);
    FOR_EACH_BLOCK (world, blocks, block) {
        FOR_EACH_THING_IN (world, block, id) {
            const Thing *victim = thing_of(world, id);
            if (id == stomper || !(victim->flags & THING_SHOOTABLE) ||
                !thing_overlaps(victim, at.x, at.y, thing_of(world, stomper)->radius))
                continue;
            if (!may_kill)
                return false;
            int32_t drop = damage_thing(world, id, stomper, stomper, FATAL_DAMAGE);
            if (drop != NONE && has_rule(world, RULE_DROPS_JOIN_TELEFRAGS)) {
                stomper = drop;
                at = (Point){victim->x, victim->y};
            }
        }
    }
    return true;
}

bool force_way_to(World *world, int32_t id, Point place) {
    /* It counts as the start of a check. */
    world->scratch->special_lines.count = 0;
    world->state.probe.ceiling_line = NONE;
    if (!clear_the_way(world, id, place))
        return false;
    Thing *thing = edit_thing(world, id);
    thing->x = place.x;
    thing->y = place.y;
    link_thing(world, id);
    take_centre_heights(world, thing);
    return true;
}

static void land(World *world, Thing *thing, const Thing *exit, Point from) {
    Fixed from_z = thing->z;
    if (!has_rule(world, RULE_TELEPORTS_KEEP_HEIGHT))
        thing->z = thing->floor;
    thing->angle = exit->angle;
    thing->dx = thing->dy = thing->dz = 0;
    if (is_player_body(thing))
        thing->reaction_time = FROZEN_TICS;
    if (is_whole_game(world)) {
        world->hooks->spawn_fog(world, from.x, from.y, from_z);
        world->hooks->spawn_fog(world, add(exit->x, mul(FOG_DISTANCE, cosine(exit->angle))),
                                add(exit->y, mul(FOG_DISTANCE, sine(exit->angle))), thing->z);
    }
}

bool teleport(World *world, int32_t line, int32_t id) {
    const Thing *thing = thing_of(world, id);
    const Thing *exit = thing->flags & THING_MISSILE ? NULL : find_exit(world, line_of(world, line)->tag);
    if (!exit)
        return false;
    Point from = {thing->x, thing->y}, to = {exit->x, exit->y};
    bool arrives = force_way_to(world, id, to);
    if (arrives)
        land(world, edit_thing(world, id), exit, from);
    EMIT(world, TELEPORTED, id, line, from.x, from.y, to.x, to.y, thing->z, arrives);
    return arrives;
}
