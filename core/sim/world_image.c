#include "sim/world_image.h"

#include "sim/whole_game.h"
#include "sim/world_tables.h"

#include <string.h>

/* What is not in a table. */
typedef struct {
    WorldState state;
    GameState game;
    Rules rules;
    bool is_overrun;
} Loose;

#define X(part) PART_##part,
enum { FOR_EACH_TABLE(X) FOR_EACH_POOL(X) PART_awake, PART_alarms, PART_LOOSE, PART_COUNT };
#undef X
_Static_assert((int)PART_COUNT <= (int)IMAGE_PARTS, "an image has room for every part");

static void add_items(Buffer *part, const void *items, int32_t count, size_t size) {
    if (count > 0)
        buffer_append(part, items, (size_t)count * size);
}

void image_take(WorldImage *image, const World *world) {
    for (int part = 0; part < PART_COUNT; part++)
        buffer_clear(&image->parts[part]);
#define X(list) add_items(&image->parts[PART_##list], world->list.items, world->list.count, sizeof *world->list.items);
    FOR_EACH_TABLE(X)
    X(awake)
    X(alarms)
#undef X
#define X(pool)                                                                                                        \
    for (int32_t at = 0; at < world->pool.count; at += PAGE_ITEMS)                                                     \
        add_items(&image->parts[PART_##pool], POOL_AT(world->pool, at), lesser(world->pool.count - at, PAGE_ITEMS),    \
                  sizeof **world->pool.items);
    FOR_EACH_POOL(X)
#undef X
    Loose loose = {world->state, *world->game, world->settings.rules, world->blockmap == &world->game->overrun_grid};
    add_items(&image->parts[PART_LOOSE], &loose, 1, sizeof loose);
}

static void *list_pages(const Buffer *part, size_t size) {
    size_t page_size = PAGE_ITEMS * size, count = part->size / page_size + 1;
    char **pages = allocate(count, sizeof *pages);
    for (size_t page = 0; page * page_size < part->size; page++)
        pages[page] = part->data + page * page_size;
    return pages;
}

/* The image's pointers are into a level that may since have been closed and opened again. */
static void take_pointers(GameState *game, const World *model) {
    Blockmap grid = model->level->blockmap;
    grid.x = game->overrun_grid.x, grid.y = game->overrun_grid.y;
    grid.columns = game->overrun_grid.columns, grid.rows = game->overrun_grid.rows;
    game->overrun_grid = grid;
    game->senses = model->game->senses;
}

/* It makes a world that only borrows the image's bytes, and copies that. */
World *world_from_image(const WorldImage *image, const World *model) {
    Loose loose;
    memcpy(&loose, buffer_text(&image->parts[PART_LOOSE]), sizeof loose);
    take_pointers(&loose.game, model);
    World borrowed = *model;
    borrowed.state = loose.state;
    borrowed.game = &loose.game;
    borrowed.settings.rules = loose.rules;
    borrowed.blockmap = loose.is_overrun ? &loose.game.overrun_grid : &model->level->blockmap;
#define X(list)                                                                                                        \
    borrowed.list.items = (void *)image->parts[PART_##list].data;                                                      \
    borrowed.list.count = (int32_t)(image->parts[PART_##list].size / sizeof *borrowed.list.items);
    FOR_EACH_TABLE(X)
    X(awake)
    X(alarms)
#undef X
#define X(pool)                                                                                                        \
    borrowed.pool.items = list_pages(&image->parts[PART_##pool], sizeof **borrowed.pool.items);                        \
    borrowed.pool.count = (int32_t)(image->parts[PART_##pool].size / sizeof **borrowed.pool.items);
    FOR_EACH_POOL(X)
#undef X
    World *world = world_copy(&borrowed);
    free(borrowed.things.items);
    free(borrowed.movers.items);
    return world;
}

void image_free(WorldImage *image) {
    for (int part = 0; part < PART_COUNT; part++)
        buffer_free(&image->parts[part]);
}
