#include "sim/physics/links.h"

#include "map/locate.h"
#include "sim/physics/touches.h"

#include <string.h>

void begin_line_query(World *world) {
    Scratch *scratch = world->scratch;
    if (++scratch->visit)
        return;
    memset(scratch->line_visits, 0, (size_t)world->level->lines.count * sizeof *scratch->line_visits);
    scratch->visit = 1;
}

const IndexList *find_crossed_lines(World *world, Box box) {
    IndexList *crossed = &world->scratch->crossed_lines;
    BlockRange blocks = blocks_under(world->blockmap, &box, 0);
    crossed->count = 0;
    begin_line_query(world);
    FOR_EACH_BLOCK (world, blocks, block)
        FOR_EACH_LINE_IN (world, block, line)
            if (box_crosses_line(&box, line_of(world, line)) && is_first_visit(world, line))
                LIST_PUSH(*crossed, line);
    return crossed;
}

/* It keeps its successor, so that a scan which has reached it can go on. */
static void leave_block(World *world, Thing *thing) {
    if (thing->block == NONE)
        return;
    if (thing->block_next != NONE)
        POOL_EDIT(world->things, thing->block_next)->block_previous = thing->block_previous;
    if (thing->block_previous != NONE)
        POOL_EDIT(world->things, thing->block_previous)->block_next = thing->block_next;
    else
        *TABLE_EDIT(world->block_things, thing->block) = thing->block_next;
    thing->block = NONE;
}

static void head_block_under_centre(World *world, int32_t id, Thing *thing) {
    const Blockmap *blockmap = world->blockmap;
    int32_t block = block_index(blockmap, block_column(blockmap, thing->x), block_row(blockmap, thing->y));
    if (block == thing->block && thing->block_previous == NONE)
        return;
    leave_block(world, thing);
    if (block == NONE) {
        thing->block_next = NONE;
        return;
    }
    int32_t *head = TABLE_EDIT(world->block_things, block);
    thing->block = block;
    thing->block_previous = NONE;
    thing->block_next = *head;
    if (*head != NONE)
        POOL_EDIT(world->things, *head)->block_previous = id;
    *head = id;
}

/* A thing that is in no block is never clipped, so only a floor's effects can ask what it touches. */
static bool needs_touches(const World *world, const Thing *thing) {
    return !(thing->flags & THING_NO_SECTOR) &&
           ((!IS_SMALL_BUILD && world->state.has_floor_effects) ||
            (!(thing->flags & THING_NO_BLOCKMAP) && has_rule(world, RULE_TOUCH_LISTS | RULE_TORQUE | RULE_BOOM_TYPES)));
}

void link_checked_thing(World *world, int32_t id, int32_t sector) {
    Thing *thing = edit_thing(world, id);
    thing->sector = sector;
    if (!IS_SMALL_BUILD)
        thing->is_displaced = false;
    if (!thing->exists)
        return;
    if (!(thing->flags & THING_NO_BLOCKMAP)) {
        thing->crosses_lines = world->scratch->crossed_lines.count > 0;
        head_block_under_centre(world, id, thing);
    }
    if (needs_touches(world, thing))
        update_touches(world, id, &world->scratch->crossed_lines);
}

void overwrite_probe(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    Probe *probe = &world->state.probe;
    if (!has_rule(world, RULE_LINKS_OVERWRITE_CHECKS) || has_game_flag(thing, THING_NO_SECTOR))
        return;
    if (!has_rule(world, RULE_MBF_SLIPS_MENDED))
        probe->id = id;
    probe->x = thing->x;
    probe->y = thing->y;
    if (is_whole_game(world)) {
        probe->box = box_around(thing->x, thing->y, thing->radius);
        probe->was_overwritten = true;
    }
}

void link_thing(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    if (!(thing->flags & THING_NO_BLOCKMAP) || (!IS_SMALL_BUILD && needs_touches(world, thing)))
        find_crossed_lines(world, box_around(thing->x, thing->y, thing->radius));
    link_checked_thing(world, id, level_sector_at(world->level, thing->x, thing->y));
    if (is_whole_game(world)) /* in the laboratory only a telefrag can tell, and it sees to that */
        overwrite_probe(world, id);
}

void unlink_thing(World *world, int32_t id) {
    leave_block(world, edit_thing(world, id));
    clear_touches(world, id);
}
