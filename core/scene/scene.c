/* Compiles a parsed scene: its map, then its blockmap, then its script. */
#include "scene/draft.h"

/* A name stands for all the pieces of its line. */
static bool resolve_order(Scene *scene, const LineOrder *order, Error *error) {
    Draft *draft = scene->draft;
    error->line = order->source_line;
    for (int32_t i = 0, line; i < order->lines.count; i++) {
        Argument reference = draft->references.items[order->lines.first + i];
        if (!scene_resolve(&scene->lines, "line", reference, scene->level->lines.count, &line, error))
            return false;
        do
            LIST_PUSH(draft->ordered, line++);
        while (reference.word.size && line < scene->lines.count &&
               words_equal(scene->lines.items[line].name, reference.word));
        if (draft->ordered.count - (order - draft->orders.items) > MAX_ORDERED_LINES)
            return fail(error, "the orders name more than %d linedefs", MAX_ORDERED_LINES);
    }
    LIST_PUSH(draft->ordered, NONE);
    return true;
}

void scene_build_blockmap(const Scene *scene, int32_t shift_x, int32_t shift_y, Blockmap *blockmap) {
    const Draft *draft = scene->draft;
    BlockmapPlan plan = draft->plan;
    plan.shift_x += shift_x;
    plan.shift_y += shift_y;
    blockmap_build(blockmap, scene->level, plan);
    const int32_t *lines = draft->ordered.items;
    for (int32_t i = 0; i < draft->orders.count; i++) {
        const LineOrder *order = &draft->orders.items[i];
        int32_t count = 0;
        while (lines[count] != NONE)
            count++;
        int32_t block = block_index(blockmap, block_column(blockmap, from_units(order->spot.x)),
                                    block_row(blockmap, from_units(order->spot.y)));
        if (!order->in_one_block || block != NONE)
            blockmap_put_first(blockmap, plan, order->in_one_block ? block : NONE, lines, count);
        lines += count + 1;
    }
}

bool scene_ordered_spot(const Scene *scene, int32_t index, Point *spot) {
    for (int32_t i = 0; i < scene->draft->orders.count; i++) {
        const LineOrder *order = &scene->draft->orders.items[i];
        if (order->in_one_block && index-- == 0) {
            *spot = (Point){from_units(order->spot.x), from_units(order->spot.y)};
            return true;
        }
    }
    return false;
}

bool scene_keeps_blockmap(const Scene *scene, int32_t shift_x, int32_t shift_y) {
    return scene->map.text[0] && !scene->draft->changes_blockmap && !shift_x && !shift_y;
}

static bool choose_blockmap(Scene *scene, bool is_loaded, Error *error) {
    Draft *draft = scene->draft;
    for (int32_t i = 0; i < draft->orders.count; i++)
        if (!resolve_order(scene, &draft->orders.items[i], error))
            return false;
    Blockmap *built = is_loaded ? &draft->blockmap : &draft->level.blockmap;
    if (is_loaded) {
        BlockmapPlan own = blockmap_plan_of(scene->level);
        own.no_leading_zero |= draft->plan.no_leading_zero;
        own.descending |= draft->plan.descending;
        draft->plan = own;
    }
    bool keeps_own = scene_keeps_blockmap(scene, scene->shift_x, scene->shift_y);
    if (!keeps_own)
        scene_build_blockmap(scene, scene->shift_x, scene->shift_y, built);
    scene->blockmap = keeps_own ? &scene->level->blockmap : built;
    return true;
}

bool scene_compile(Scene *scene, const Level *map, Error *error) {
    bool is_loaded = scene->map.text[0];
    error->line = 0;
    if (is_loaded && !map)
        return fail(error, "this scene takes place in %s of a WAD that has not been opened", scene->map.text);
    scene->level = is_loaded ? map : &scene->draft->level;
    bool is_valid = (is_loaded || scene_build_map(scene, error)) && choose_blockmap(scene, is_loaded, error) &&
                    scene_write_timeline(scene, error);
    if (is_valid)
        error->line = 0;
    return is_valid;
}

void scene_free(Scene *scene) {
    Draft *draft = scene->draft;
    if (draft) {
        level_free(&draft->level);
        blockmap_free(&draft->blockmap);
        script_free(&scene->script);
        void *blocks[] = {
            draft->text.data,      draft->lower_text.data, draft->shapes.items,     draft->corners.items,
            draft->pins.items,     draft->vertices.items,  draft->lines.items,      draft->line_names.items,
            draft->orders.items,   draft->actions.items,   draft->references.items, draft->ordered.items,
            scene->values.items,   scene->sectors.items,   scene->lines.items,      scene->things.items,
            scene->commands.items, scene->flat_text.data,  scene->script_text.data, draft,
        };
        for (int i = 0; i < COUNT_OF(blocks); i++)
            free(blocks[i]);
    }
    *scene = (Scene){0};
}
