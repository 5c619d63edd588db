/* Actions that the reference engine cannot replay, modelled from the engine's source. */
#include "sim/laboratory.h"
#include "sim/physics/links.h"

static void reload_thing(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    Fixed from_floor = thing->floor;
    unlink_thing(world, id);
    link_thing(world, id);
    if (has_rule(world, RULE_SAVED_HEIGHTS))
        return;
    /* It keeps its z, so a thing that had jumped onto a ledge now falls off. */
    take_centre_heights(world, thing);
    if (thing->floor != from_floor)
        EMIT(world, RELOADED, id, thing->z, from_floor, thing->floor);
}

void reload_world(World *world) {
    for (int32_t sector = 0; sector < world->sectors.count; sector++) {
        const SectorState *state = sector_of(world, sector);
        if ((state->floor | state->ceiling) % UNIT)
            set_sector(world, sector, from_units(to_units(state->floor)), from_units(to_units(state->ceiling)));
    }
    for (int32_t id = 0; id < world->things.count; id++)
        if (thing_exists(world, id))
            reload_thing(world, id);
    for (int32_t index = 0; index < world->movers.count; index++) {
        if (mover_of(world, index)->finished)
            continue;
        Mover *mover = edit_mover(world, index);
        drop_thinker(world, mover->thinker);
        mover->thinker = add_thinker(world, THINKER_MOVER, index);
    }
}

bool can_reach(World *world, int32_t player_id, int32_t item_id) {
    const Thing *player = thing_of(world, player_id), *item = thing_of(world, item_id);
    Fixed rise = sub(item->z, player->z);
    bool overlaps = thing_overlaps(item, player->x, player->y, player->radius);
    bool reached = overlaps && item->flags & THING_COLLECTABLE && can_collect(player, item);
    EMIT(world, REACH_TESTED, player_id, item_id, overlaps, rise, reached);
    return reached;
}
