/* When a plane moves, every thing in a rough area round it is measured again, touching or not. A thing that was placed
 * below a ledge that its box cuts into is then found to be standing on that ledge, and jumps up to it. */
#include "map/locate.h"
#include "sim/damage.h"
#include "sim/physics/planes.h"
#include "sim/physics/position.h"
#include "sim/physics/touches.h"

enum { CRUSH_DAMAGE = 10, CRUSH_PERIOD = 4 };

static void store_heights(World *world, int32_t id, Fixed z, bool was_grounded) {
    const Probe *probe = &world->state.probe;
    const Thing *thing = thing_of(world, id);
    bool regains_gears = was_grounded && thing->flags & THING_FALLING && thing->gear == TOP_GEAR;
    if (z == thing->z && probe->floor == thing->floor && probe->ceiling == thing->ceiling &&
        probe->dropoff == thing->dropoff && !regains_gears)
        return;
    Thing *edited = edit_thing(world, id);
    edited->z = z;
    edited->floor = probe->floor;
    edited->ceiling = probe->ceiling;
    edited->dropoff = probe->dropoff;
    edited->gear = regains_gears ? 0 : thing->gear;
}

/* A short cut: with no line under its box, a check could only meet things, which matters to few. */
static bool needs_check(const World *world, const Thing *thing) {
    return thing->crosses_lines || is_heard(world, DETAIL_EVENTS) ||
           (is_whole_game(world) && (thing->is_displaced || world->defs->has_odd_contacts ||
                                     thing->flags & (THING_COLLECTS | THING_CHARGING | THING_MISSILE | THING_BOUNCES)));
}

static int32_t sector_under(const World *world, const Thing *thing) {
    return is_whole_game(world) && thing->is_displaced ? level_sector_at(world->level, thing->x, thing->y)
                                                       : thing->sector;
}

/* P_ThingHeightClip */
static void clip_height(World *world, int32_t id, int32_t sector) {
    const Thing *thing = thing_of(world, id);
    Fixed from_z = thing->z, from_floor = thing->floor;
    bool was_grounded = thing->z == thing->floor;
    Probe *probe = begin_probe(world, id, thing->x, thing->y, sector_under(world, thing));
    probe->measures_only = true;
    /* The heights are kept however early the check gave up. */
    bool gave_up = needs_check(world, thing) && !check_position(world);
    Fixed z = thing->z;
    if (was_grounded)
        z = probe->floor; /* however far that is */
    else if (add(z, thing->height) > probe->ceiling)
        z = sub(probe->ceiling, thing->height);
    store_heights(world, id, z, was_grounded);
    /* A search is reported even if it changed nothing, so that a listener that counts work can give up. */
    if (z != from_z || thing->crosses_lines || hears_routine(world, EVENT_THING_CLIPPED))
        EMIT(world, THING_CLIPPED, id, sector, from_z, z, from_floor, probe->floor, probe->ceiling, was_grounded,
             gave_up && thing->crosses_lines);
}

static Squeeze fate_without_room(const World *world, const SectorScan *scan, const Thing *thing) {
    if (thing->health <= 0)
        return SQUEEZE_GIBBED;
    if (thing->flags & THING_DROPPED)
        return SQUEEZE_REMOVED;
    if (!(thing->flags & THING_SHOOTABLE) || is_primed(thing))
        return SQUEEZE_IGNORED;
    return scan->crushes && world->state.tic % CRUSH_PERIOD == 0 ? SQUEEZE_HURT : SQUEEZE_BLOCKS;
}

static void crush(World *world, int32_t id) {
    damage_thing(world, id, NONE, NONE, CRUSH_DAMAGE);
    if (is_whole_game(world))
        world->hooks->bleed_when_crushed(world, id);
}

/* PIT_ChangeSector. Which sector it is that leaves the thing no room is never asked. */
static void clip_thing(World *world, SectorScan *scan, int32_t id) {
    const Thing *thing = thing_of(world, id);
    clip_height(world, id, scan->sector);
    Fixed gap = sub(thing->ceiling, thing->floor);
    if (gap >= thing->height)
        return;
    Squeeze fate = fate_without_room(world, scan, thing);
    EMIT(world, THING_SQUEEZED, id, scan->sector, gap, thing->height, fate);
    if (fate == SQUEEZE_GIBBED) {
        set_state(world, id, world->defs->gibs_state);
        Thing *gibs = edit_thing(world, id);
        gibs->radius = gibs->height = 0;
        gibs->flags &= ~THING_SOLID;
    }
    if (fate == SQUEEZE_REMOVED)
        remove_thing(world, id);
    if (fate == SQUEEZE_IGNORED && is_primed(thing))
        finish_off(world, id);
    if (fate >= SQUEEZE_BLOCKS && scan->blocker == NONE)
        scan->blocker = id;
    if (fate == SQUEEZE_HURT)
        crush(world, id);
}

/* Stacks the sector's touches that began after that serial, with the newest on top. */
static void stack_touches(World *world, int32_t sector, uint32_t after) {
    const Touch *touches = world->touches.items;
    int32_t oldest = NONE;
    for (int32_t at = sector_of(world, sector)->first_touch; at != NONE && touches[at].serial > after;
         at = touches[at].next_in_sector)
        oldest = at;
    for (int32_t at = oldest; at != NONE; at = touches[at].previous_in_sector)
        LIST_PUSH(world->scratch->touches_to_clip, ((PendingTouch){at, touches[at].serial}));
}

/* P_CheckSector. What a victim drops heads the list, so it comes next. */
static void clip_touching_things(World *world, SectorScan *scan) {
    Scratch *scratch = world->scratch;
    scratch->touches_to_clip.count = 0;
    for (uint32_t seen = 0;;) {
        if (seen != world->state.touch_serial)
            stack_touches(world, scan->sector, seen);
        seen = world->state.touch_serial;
        if (!scratch->touches_to_clip.count)
            return;
        PendingTouch next = scratch->touches_to_clip.items[--scratch->touches_to_clip.count];
        const Touch *touch = &world->touches.items[next.index];
        if (touch->serial == next.serial && !has_game_flag(thing_of(world, touch->thing), THING_NO_BLOCKMAP))
            clip_thing(world, scan, touch->thing);
    }
}

int32_t change_sector(World *world, int32_t sector, bool crushes, bool is_undo) {
    SectorScan *scan = &world->state.scan;
    *scan = (SectorScan){sector, crushes, NONE};
    /* The sector's bounds, grown by 32 units and then outwards to whole blocks. */
    BlockRange blockbox = world->blockmap->blockboxes[sector];
    EMIT(world, SECTOR_SCANNED, sector, has_rule(world, RULE_TOUCH_LISTS), blockbox.west, blockbox.east, blockbox.south,
         blockbox.north, is_undo);
    if (has_rule(world, RULE_TOUCH_LISTS)) {
        clip_touching_things(world, scan);
        return scan->blocker;
    }
    if (is_whole_game(world)) { /* where an overrun may have shrunk the grid */
        blockbox.east = lesser(blockbox.east, world->blockmap->columns - 1);
        blockbox.north = lesser(blockbox.north, world->blockmap->rows - 1);
    }
    FOR_EACH_BLOCK (world, blockbox, block)
        FOR_EACH_THING_IN (world, block, id)
            clip_thing(world, scan, id);
    return scan->blocker;
}
