#include "sim/physics/move.h"
#include "sim/specials/movers.h"
#include "sim/specials/specials.h"
#include "sim/things.h"
#include "sim/wedge.h"

#include <string.h>

#define FOR_EACH_TABLE(X) X(things) X(sectors) X(line_specials) X(block_things) X(touches) X(movers) X(turns)

int32_t add_turn(World *world, int32_t thinker) {
    int32_t turn = world->turns.count;
    TABLE_PUSH(world->turns, thinker);
    bits_reserve(&world->awake, turn + 1);
    bits_add(&world->awake, turn);
    return turn;
}

static World *empty_world(const Level *level, const Blockmap *blockmap, Settings settings) {
    World *world = allocate(1, sizeof *world);
    *world = (World){.level = level, .blockmap = blockmap, .settings = settings};
    world->scratch = allocate(1, sizeof *world->scratch);
    world->scratch->line_visits = allocate((size_t)level->lines.count, sizeof *world->scratch->line_visits);
    bits_reserve(&world->changed_sectors.bits, level->sectors.count);
    return world;
}

World *world_create(const Level *level, const Blockmap *blockmap, Settings settings) {
    World *world = empty_world(level, blockmap ? blockmap : &level->blockmap, settings);
    world->state = (WorldState){.player = NONE, .free_touch = NONE};
    for (int32_t i = 0; i < level->sectors.count; i++) {
        const Sector *sector = &level->sectors.items[i];
        TABLE_PUSH(world->sectors,
                   ((SectorState){sector->floor, sector->ceiling, sector->floor_texture, {NONE, NONE}, NONE}));
    }
    LIST_RESERVE(world->line_specials, level->lines.count);
    for (int32_t i = 0; i < level->lines.count; i++) {
        int32_t type = level->lines.items[i].special;
        LIST_PUSH(world->line_specials, is_doom_line_type(type) ? (uint8_t)type : 0);
    }
    bits_reserve(&world->line_specials.written.bits, level->lines.count);
    int32_t blocks = world->blockmap->columns * world->blockmap->rows;
    LIST_RESERVE(world->block_things, blocks);
    while (world->block_things.count < blocks)
        world->block_things.items[world->block_things.count++] = NONE;
    bits_reserve(&world->block_things.written.bits, blocks);

    spawn_map_things(world);
    for (int32_t id = 0; id < world->things.count; id++)
        if (thing_exists(world, id) && !is_out_of_place(thing_of(world, id)))
            bits_remove(&world->awake, thing_of(world, id)->turn);
    start_timed_doors(world);
    set_clear(&world->changed_things);
    return world;
}

static void copy_clock_and_wakers(World *copy, const World *original) {
    copy->state = original->state;
    copy->awake.count = 0;
    for (int32_t word = 0; word < original->awake.count; word++)
        LIST_PUSH(copy->awake, original->awake.items[word]);
}

World *world_copy(const World *world) {
    World *copy = empty_world(world->level, world->blockmap, world->settings);
    reserve_things(copy, world->things.count);
#define X(table)                                                                                                       \
    LIST_RESERVE(copy->table, world->table.count);                                                                     \
    bits_reserve(&copy->table.written.bits, world->table.count);                                                       \
    copy->table.count = world->table.count;                                                                            \
    if (copy->table.items && world->table.items)                                                                       \
        memcpy(copy->table.items, world->table.items, (size_t)world->table.count * sizeof *world->table.items);
    FOR_EACH_TABLE(X)
#undef X
    copy_clock_and_wakers(copy, world);
    return copy;
}

static void restore_written(void *items, IndexSet *written, const void *original, int32_t count, size_t size) {
    for (int32_t i = 0; i < written->members.count; i++) {
        size_t index = (size_t)written->members.items[i];
        if (index < (size_t)count)
            memcpy((char *)items + index * size, (const char *)original + index * size, size);
    }
    set_clear(written);
}

void world_rewind(World *copy, const World *original) {
#define X(table)                                                                                                       \
    copy->table.count = original->table.count;                                                                         \
    restore_written(copy->table.items, &copy->table.written, original->table.items, original->table.count,             \
                    sizeof *original->table.items);
    FOR_EACH_TABLE(X)
#undef X
    copy_clock_and_wakers(copy, original);
    disturb(copy);
    set_clear(&copy->changed_things);
    set_clear(&copy->changed_sectors);
}

void world_free(World *world) {
    if (!world)
        return;
#define X(table)                                                                                                       \
    free(world->table.items);                                                                                          \
    set_free(&world->table.written);
    FOR_EACH_TABLE(X)
#undef X
    free(world->awake.items);
    set_free(&world->changed_things);
    set_free(&world->changed_sectors);
    Scratch *scratch = world->scratch;
    free(scratch->line_visits);
    free(scratch->crossed_lines.items);
    free(scratch->special_lines.items);
    free(scratch->things_to_clip.items);
    free(scratch->touched_sectors.items);
    free(scratch->intercepts.items);
    free(scratch->block_summaries);
    free(scratch);
    free(world);
}

/* Each thinker is put to sleep before its turn. Whatever changes it, its own turn included, wakes it again. */
void world_tic(World *world) {
    obey_input(world);
    for (int32_t turn = bits_next(&world->awake, 0); turn != NONE; turn = bits_next(&world->awake, turn + 1)) {
        int32_t thinker = world->turns.items[turn];
        bits_remove(&world->awake, turn);
        if (thinker < 0)
            run_mover(world, ~thinker);
        else if (thinker == world->state.player)
            run_player(world);
        else
            run_thing(world, thinker);
    }
    world->state.tic++;
}

bool world_is_at_rest(const World *world) {
    const WorldState *state = &world->state;
    bool is_thawing = state->player != NONE && !state->player_is_dead && thing_of(world, state->player)->frozen_tics;
    return bits_next(&world->awake, 0) == NONE && !is_thawing;
}
