#include "sim/internal.h"
#include "sim/world_tables.h"

#include <string.h>

static World *empty_world(const Level *level, const Blockmap *blockmap, Settings settings) {
    World *world = allocate(1, sizeof *world);
    world->level = level;
    world->blockmap = blockmap;
    world->defs = defs_of(settings);
    world->settings = settings;
    world->scratch = allocate(1, sizeof *world->scratch);
    world->scratch->line_visits = allocate((size_t)level->lines.count, sizeof *world->scratch->line_visits);
    bits_reserve(&world->changed_sectors.bits, level->sectors.count);
    return world;
}

/* The engine does not look at a blockmap of its own making. */
static bool has_leading_zeros(const Blockmap *blockmap) {
    for (int32_t block = 0; block < blockmap->columns * blockmap->rows; block++)
        if (blockmap->entries[blockmap->starts[block]])
            return false;
    return IS_SMALL_BUILD || !blockmap->is_engines_own;
}

World *world_open(const Level *level, const Blockmap *blockmap, Settings settings) {
    World *world = empty_world(level, blockmap ? blockmap : &level->blockmap, settings);
    if (has_rule(world, RULE_LEADING_ZEROS_CHECKED) && !has_leading_zeros(world->blockmap))
        world->settings.rules &= ~RULE_SKIP_LEADING_ZERO;
    world->state.free_thing = world->state.free_mover = world->state.free_touch = NONE;
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        world->state.players[i].body = NONE;
    for (int32_t i = 0; i < level->sectors.count; i++) {
        const Sector *sector = &level->sectors.items[i];
        TABLE_PUSH(world->sectors, ((SectorState){sector->floor,
                                                  sector->ceiling,
                                                  sector->floor_texture,
                                                  {NONE, NONE},
                                                  NONE,
                                                  NONE,
                                                  sector->light,
                                                  sector->has_sky,
                                                  {0}}));
    }
    LIST_RESERVE(world->line_specials, level->lines.count);
    for (int32_t i = 0; i < level->lines.count; i++)
        world->line_specials.items[world->line_specials.count++] = level->lines.items[i].special;
    bits_reserve(&world->line_specials.written.bits, level->lines.count);
    int32_t blocks = world->blockmap->columns * world->blockmap->rows;
    LIST_RESERVE(world->block_things, blocks);
    while (world->block_things.count < blocks)
        world->block_things.items[world->block_things.count++] = NONE;
    bits_reserve(&world->block_things.written.bits, blocks);
    return world;
}

static void copy_bits(BitSet *copy, const BitSet *original) {
    copy->count = 0;
    for (int32_t word = 0; word < original->count; word++)
        LIST_PUSH(*copy, original->items[word]);
}

/* What is too small to be worth remembering the writes to. */
static void copy_untracked(World *copy, const World *original) {
    copy->state = original->state;
    copy_bits(&copy->awake, &original->awake);
    if (!is_whole_game(original))
        return;
    copy_bits(&copy->alarms, &original->alarms);
    copy->game_rules = original->game_rules;
    copy->hooks = original->hooks;
    copy->game = copy->game ? copy->game : allocate(1, sizeof *copy->game);
    *copy->game = *original->game;
    bool was_overrun = original->blockmap == &original->game->overrun_grid;
    copy->blockmap = was_overrun ? &copy->game->overrun_grid : original->blockmap;
}

static void *copy_table(IndexSet *written, const void *items, int32_t count, size_t size) {
    bits_reserve(&written->bits, count);
    return count ? duplicate(items, (size_t)count, size) : NULL;
}

static void copy_pages(void *pages, const void *original, int32_t count, size_t size) {
    for (int32_t page = 0; count > 0; page++, count -= PAGE_ITEMS)
        memcpy(((void **)pages)[page], ((void *const *)original)[page], (size_t)lesser(count, PAGE_ITEMS) * size);
}

World *world_copy(const World *world) {
    World *copy = empty_world(world->level, world->blockmap, world->settings);
#define X(table)                                                                                                       \
    copy->table.count = copy->table.capacity = world->table.count;                                                     \
    copy->table.items =                                                                                                \
        copy_table(&copy->table.written, world->table.items, world->table.count, sizeof *world->table.items);
    FOR_EACH_TABLE(X)
#undef X
#define X(pool)                                                                                                        \
    POOL_RESERVE(copy->pool, world->pool.count);                                                                       \
    copy->pool.count = world->pool.count;                                                                              \
    copy_pages(copy->pool.items, world->pool.items, world->pool.count, sizeof **world->pool.items);
    FOR_EACH_POOL(X)
#undef X
    bits_reserve(&copy->changed_things.bits, world->things.count);
    copy_untracked(copy, world);
    return copy;
}

static char *item_at(const void *items, size_t index, size_t size, bool is_paged) {
    if (is_paged)
        return ((char *const *)items)[index >> PAGE_SHIFT] + index % PAGE_ITEMS * size;
    return (char *)items + index * size;
}

static void restore_written(void *items, IndexSet *written, const void *original, int32_t count, size_t size,
                            bool is_paged) {
    for (int32_t i = 0; i < written->members.count; i++) {
        size_t index = (size_t)written->members.items[i];
        if (index < (size_t)count)
            memcpy(item_at(items, index, size, is_paged), item_at(original, index, size, is_paged), size);
    }
    set_clear(written);
}

void world_rewind(World *copy, const World *original) {
#define RESTORE(table, size, is_paged)                                                                                 \
    copy->table.count = original->table.count;                                                                         \
    restore_written(copy->table.items, &copy->table.written, original->table.items, original->table.count, size,       \
                    is_paged);
#define X(table) RESTORE(table, sizeof *original->table.items, false)
    FOR_EACH_TABLE(X)
#undef X
#define X(pool) RESTORE(pool, sizeof **original->pool.items, true)
    FOR_EACH_POOL(X)
#undef X
    copy_untracked(copy, original);
    set_clear(&copy->changed_things);
    set_clear(&copy->changed_sectors);
}

void world_rewind_both(World *copy, World *middle, const World *original) {
#define X(table)                                                                                                       \
    for (int32_t i = 0; i < middle->table.written.members.count; i++)                                                  \
        set_add(&copy->table.written, middle->table.written.members.items[i]);
    FOR_EACH_TABLE(X)
    FOR_EACH_POOL(X)
#undef X
    world_rewind(copy, original);
    world_rewind(middle, original);
}

static void free_scratch(Scratch *scratch) {
    void *blocks[] = {scratch->line_visits,
                      scratch->crossed_lines.items,
                      scratch->special_lines.items,
                      scratch->touches_to_clip.items,
                      scratch->touched_sectors.items,
                      scratch->intercepts.items,
                      scratch->block_summaries,
                      scratch->heard_in.items,
                      scratch->has_heard,
                      scratch};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}

void world_free(World *world) {
    if (!world)
        return;
#define X(pool)                                                                                                        \
    for (int32_t page = 0; page < world->pool.capacity >> PAGE_SHIFT; page++)                                          \
        free(world->pool.items[page]);
    FOR_EACH_POOL(X)
#undef X
#define X(table)                                                                                                       \
    free(world->table.items);                                                                                          \
    set_free(&world->table.written);
    FOR_EACH_TABLE(X)
    FOR_EACH_POOL(X)
#undef X
    free(world->awake.items);
    free(world->alarms.items);
    free(world->game);
    set_free(&world->changed_things);
    set_free(&world->changed_sectors);
    free_scratch(world->scratch);
    free(world);
}
