/* A teleport checks for actors at the exit, but for no line or height, so it can leave a thing stuck. */
#include "sim/specials/starts.h"
#include "sim/things.h"

enum { TELEPORT_EXIT = 14, FROZEN_TICS = 18, BOSS_MAP = 30 };

static int32_t find_exit(const World *world, int32_t tag) {
    int32_t type = thing_type_numbered(world->level->thing_types, TELEPORT_EXIT), exit = NONE;
    for (int32_t id = 0; id < world->things.count; id++) {
        const Thing *thing = thing_of(world, id);
        if (thing->type == type && thing->exists && world->level->sectors.items[thing->sector].tag == tag &&
            (exit == NONE || thing->sector < thing_of(world, exit)->sector))
            exit = id;
    }
    return exit;
}

/* PIT_StompThing */
static bool clear_the_way(World *world, int32_t stomper, Point at) {
    bool may_kill = is_player_body(thing_of(world, stomper)) ||
                    (world->level->map_number == BOSS_MAP && !has_rule(world, RULE_MBF_DETAILS));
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
            int32_t drop = damage_thing(world, id, stomper, FATAL_DAMAGE);
            /* In Boom, linking the drop overwrites which thing is being checked. */
            if (drop != NONE && has_rule(world, RULE_BOOM_DETAILS)) {
                stomper = drop;
                at = (Point){victim->x, victim->y};
            }
        }
    }
    return true;
}

Teleport teleport(World *world, int32_t line, int32_t id) {
    const Thing *thing = thing_of(world, id);
    int32_t exit_id = thing->flags & THING_MISSILE ? NONE : find_exit(world, line_of(world, line)->tag);
    if (exit_id == NONE)
        return TELEPORT_NOT_TRIED;
    const Thing *exit = thing_of(world, exit_id);
    Point from = {thing->x, thing->y}, to = {exit->x, exit->y};
    bool arrives = clear_the_way(world, id, to);
    if (arrives) {
        place_thing(world, id, to.x, to.y);
        edit_thing(world, id)->angle = exit->angle;
        if (is_player_body(thing))
            edit_thing(world, id)->frozen_tics = FROZEN_TICS;
    }
    EMIT(world, TELEPORTED, id, line, from.x, from.y, to.x, to.y, thing->z, arrives);
    return arrives ? TELEPORT_ARRIVED : TELEPORT_BLOCKED;
}
