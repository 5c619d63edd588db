#include "sim/physics/touches.h"

static int32_t new_touch(World *world) {
    int32_t index = world->state.free_touch;
    if (index == NONE) {
        TABLE_PUSH(world->touches, (Touch){0});
        return world->touches.count - 1;
    }
    world->state.free_touch = world->touches.items[index].next_of_thing;
    return index;
}

static void begin_touch(World *world, int32_t id, int32_t sector) {
    int32_t index = new_touch(world);
    Thing *thing = POOL_EDIT(world->things, id);
    SectorState *state = TABLE_EDIT(world->sectors, sector);
    *TABLE_EDIT(world->touches, index) =
        (Touch){id, sector, thing->first_touch, state->first_touch, NONE, ++world->state.touch_serial};
    if (state->first_touch != NONE)
        TABLE_EDIT(world->touches, state->first_touch)->previous_in_sector = index;
    thing->first_touch = state->first_touch = index;
}

static void end_touch(World *world, int32_t index, int32_t previous_of_thing) {
    Touch *touch = TABLE_EDIT(world->touches, index);
    if (touch->next_in_sector != NONE)
        TABLE_EDIT(world->touches, touch->next_in_sector)->previous_in_sector = touch->previous_in_sector;
    if (touch->previous_in_sector != NONE)
        TABLE_EDIT(world->touches, touch->previous_in_sector)->next_in_sector = touch->next_in_sector;
    else
        TABLE_EDIT(world->sectors, touch->sector)->first_touch = touch->next_in_sector;
    if (previous_of_thing != NONE)
        TABLE_EDIT(world->touches, previous_of_thing)->next_of_thing = touch->next_of_thing;
    else
        POOL_EDIT(world->things, touch->thing)->first_touch = touch->next_of_thing;
    touch->serial = 0;
    touch->next_of_thing = world->state.free_touch;
    world->state.free_touch = index;
}

static bool is_listed(const IndexList *list, int32_t wanted) {
    for (int32_t i = 0; i < list->count; i++)
        if (list->items[i] == wanted)
            return true;
    return false;
}

static void end_touches_outside(World *world, int32_t id, const IndexList *sectors) {
    for (int32_t index = thing_of(world, id)->first_touch, previous = NONE; index != NONE;) {
        Touch touch = world->touches.items[index];
        if (is_listed(sectors, touch.sector))
            previous = index;
        else
            end_touch(world, index, previous);
        index = touch.next_of_thing;
    }
}

bool thing_touches(const World *world, int32_t id, int32_t sector) {
    int32_t index = thing_of(world, id)->first_touch;
    while (index != NONE && world->touches.items[index].sector != sector)
        index = world->touches.items[index].next_of_thing;
    return index != NONE;
}

static bool touches_only_own_sector(const World *world, const Thing *thing) {
    const Touch *touch = thing->first_touch == NONE ? NULL : &world->touches.items[thing->first_touch];
    return touch && touch->sector == thing->sector && touch->next_of_thing == NONE;
}

void update_touches(World *world, int32_t id, const IndexList *crossed_lines) {
    if (!crossed_lines->count && touches_only_own_sector(world, thing_of(world, id)))
        return;
    IndexList *sectors = &world->scratch->touched_sectors;
    sectors->count = 0;
    for (int32_t i = 0; i < crossed_lines->count; i++) {
        const Line *line = line_of(world, crossed_lines->items[i]);
        LIST_PUSH(*sectors, line->front);
        if (line->back != NONE)
            LIST_PUSH(*sectors, line->back);
    }
    LIST_PUSH(*sectors, thing_of(world, id)->sector);
    end_touches_outside(world, id, sectors);
    for (int32_t i = 0; i < sectors->count; i++)
        if (!thing_touches(world, id, sectors->items[i]))
            begin_touch(world, id, sectors->items[i]);
}

void clear_touches(World *world, int32_t id) {
    end_touches_outside(world, id, &(IndexList){0});
}
