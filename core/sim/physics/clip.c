/* When a plane moves, every thing in a rough area round it is measured again, touching or not. A thing that was placed
 * below a ledge that its box cuts into is then found to be standing on that ledge, and jumps up to it. */
#include "sim/physics/planes.h"
#include "sim/physics/position.h"
#include "sim/physics/touches.h"
#include "sim/things.h"

enum { CRUSH_DAMAGE = 10, CRUSH_PERIOD = 4 };

typedef struct {
    int32_t sector;
    bool crushes;
    int32_t blocker;
} Change;

static void store_heights(World *world, const Probe *probe, Fixed z, bool was_grounded) {
    const Thing *thing = probe->thing;
    bool regains_gears = was_grounded && thing->flags & THING_FALLING && thing->gear == TOP_GEAR;
    if (z == thing->z && probe->floor == thing->floor && probe->ceiling == thing->ceiling &&
        probe->dropoff == thing->dropoff && !regains_gears)
        return;
    Thing *edited = edit_thing(world, probe->id);
    edited->z = z;
    edited->floor = probe->floor;
    edited->ceiling = probe->ceiling;
    edited->dropoff = probe->dropoff;
    edited->gear = regains_gears ? 0 : thing->gear;
}

/* P_ThingHeightClip */
static void clip_height(World *world, int32_t id, int32_t sector) {
    const Thing *thing = thing_of(world, id);
    Fixed from_z = thing->z, from_floor = thing->floor, z = thing->z;
    bool was_grounded = thing->z == thing->floor;
    Probe probe = probe_in_sector(world, id, thing->x, thing->y, thing->sector);
    probe.measures_only = true;
    /* The heights are kept however early the check gave up. */
    bool gave_up = (thing->crosses_lines || is_heard(world, DETAIL_EVENTS)) && !check_position(world, &probe);
    if (was_grounded)
        z = probe.floor; /* however far that is */
    else if (add(z, thing->height) > probe.ceiling)
        z = sub(probe.ceiling, thing->height);
    store_heights(world, &probe, z, was_grounded);
    /* A search is reported even if it changed nothing, so that a listener that counts work can give up. */
    if (z != from_z || thing->crosses_lines || hears_routine(world, EVENT_THING_CLIPPED))
        EMIT(world, THING_CLIPPED, id, sector, from_z, z, from_floor, probe.floor, probe.ceiling, was_grounded,
             gave_up && thing->crosses_lines);
}

static Squeeze fate_without_room(const World *world, const Change *change, const Thing *thing) {
    if (thing->health <= 0)
        return SQUEEZE_GIBBED;
    if (thing->flags & THING_DROPPED)
        return SQUEEZE_REMOVED;
    if (!(thing->flags & THING_SHOOTABLE))
        return SQUEEZE_IGNORED;
    return change->crushes && world->state.tic % CRUSH_PERIOD == 0 ? SQUEEZE_HURT : SQUEEZE_BLOCKS;
}

/* PIT_ChangeSector. Which sector it is that leaves the thing no room is never asked. */
static void clip_thing(World *world, Change *change, int32_t id) {
    const Thing *thing = thing_of(world, id);
    clip_height(world, id, change->sector);
    Fixed gap = sub(thing->ceiling, thing->floor);
    if (gap >= thing->height)
        return;
    Squeeze fate = fate_without_room(world, change, thing);
    EMIT(world, THING_SQUEEZED, id, change->sector, gap, thing->height, fate);
    if (fate == SQUEEZE_GIBBED) {
        Thing *gibs = edit_thing(world, id);
        gibs->radius = gibs->height = 0;
        gibs->flags &= ~THING_SOLID;
    }
    if (fate == SQUEEZE_REMOVED)
        remove_thing(world, id);
    if (fate >= SQUEEZE_BLOCKS && change->blocker == NONE)
        change->blocker = id;
    if (fate == SQUEEZE_HURT)
        damage_thing(world, id, NONE, CRUSH_DAMAGE);
}

/* P_CheckSector. What a victim drops heads the list, so it comes next. */
static void clip_touching_things(World *world, Change *change) {
    IndexList *things = &world->scratch->things_to_clip;
    things->count = 0;
    FOR_EACH_TOUCH_OF (world, change->sector, touch)
        LIST_PUSH(*things, world->touches.items[touch].thing);
    for (int32_t i = 0; i < things->count; i++) {
        int32_t drop = world->things.count;
        if (thing_exists(world, things->items[i]))
            clip_thing(world, change, things->items[i]);
        if (thing_exists(world, drop) && thing_touches(world, drop, change->sector))
            clip_thing(world, change, drop);
    }
}

int32_t change_sector(World *world, int32_t sector, bool crushes, bool is_undo) {
    Change change = {sector, crushes, NONE};
    /* The sector's bounds, grown by 32 units and then outwards to whole blocks. */
    BlockRange blockbox = world->blockmap->blockboxes[sector];
    EMIT(world, SECTOR_SCANNED, sector, has_rule(world, RULE_TOUCH_LISTS), blockbox.west, blockbox.east, blockbox.south,
         blockbox.north, is_undo);
    if (has_rule(world, RULE_TOUCH_LISTS)) {
        clip_touching_things(world, &change);
        return change.blocker;
    }
    FOR_EACH_BLOCK (world, blockbox, block)
        FOR_EACH_THING_IN (world, block, id)
            clip_thing(world, &change, id);
    return change.blocker;
}
