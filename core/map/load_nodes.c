/* Checks the stored BSP tree, mends what the engine mends, and builds a new tree if it must. */
#include "map/build/node_builder.h"
#include "map/loader.h"
#include "wad/map_limits.h"

static bool check_segs(Level *level, Error *error) {
    for (int32_t i = 0; i < level->segs.count; i++) {
        Seg *seg = &level->segs.items[i];
        if (seg->line >= level->lines.count)
            return fail(error, "seg %d names a missing linedef", i);
        const Line *line = &level->lines.items[seg->line];
        if (line->sides[seg->side] == NONE)
            return fail(error, "seg %d is on the missing back of linedef %d", i, seg->line);
        if (greater(seg->vertices[0], seg->vertices[1]) >= level->vertices.count) {
            bool is_reversed = line->sides[seg->side] != line->sides[SIDE_FRONT];
            seg->vertices[0] = line->vertices[is_reversed];
            seg->vertices[1] = line->vertices[!is_reversed];
        }
    }
    return true;
}

static bool check_subsectors(Level *level, Error *error) {
    if (!level->subsectors.count || (!level->nodes.count && level->subsectors.count > 1))
        return fail(error, "it has no nodes");
    int64_t seg_total = 0;
    for (int32_t i = 0; i < level->subsectors.count; i++) {
        Subsector *subsector = &level->subsectors.items[i];
        if (!subsector->seg_count || subsector->first_seg + subsector->seg_count > level->segs.count)
            return fail(error, "subsector %d has no segs, or names missing ones", i);
        const Seg *seg = &level->segs.items[subsector->first_seg];
        subsector->sector = level->sides.items[level->lines.items[seg->line].sides[seg->side]].sector;
        seg_total += subsector->seg_count;
    }
    return seg_total <= MAX_NODE_RECORDS || fail(error, "its subsectors have more than %d segs", MAX_NODE_RECORDS);
}

static bool is_tree(const Level *level, int32_t child, int32_t depth, bool *seen) {
    if (child < 0)
        return true;
    if (child >= level->nodes.count || seen[child] || depth == MAX_NODE_DEPTH)
        return false;
    seen[child] = true;
    const int32_t *children = level->nodes.items[child].children;
    return is_tree(level, children[SIDE_FRONT], depth + 1, seen) &&
           is_tree(level, children[SIDE_BACK], depth + 1, seen);
}

/* The engine takes a missing subsector for the first. So do nodes outside the tree here, to be safe to read. */
static bool check_tree(Level *level, Error *error) {
    bool *seen = allocate((size_t)level->nodes.count, sizeof *seen);
    bool is_sound = is_tree(level, level->nodes.count - 1, 0, seen);
    for (int32_t i = 0; i < level->nodes.count * 2; i++) {
        int32_t *child = &level->nodes.items[i / 2].children[i % 2];
        if (!seen[i / 2] || ~*child >= level->subsectors.count)
            *child = ~0;
    }
    free(seen);
    return is_sound || fail(error, "its nodes do not form a tree of at most %d levels", MAX_NODE_DEPTH);
}

static bool borrow_tree(Level *level, const Level *lender) {
    if (!lender)
        return false;
    level->segs.count = level->subsectors.count = level->nodes.count = 0;
    for (int32_t i = 0; i < lender->subsectors.count; i++)
        LIST_PUSH(level->subsectors, (Subsector){.sector = lender->subsectors.items[i].sector});
    for (int32_t i = 0; i < lender->nodes.count; i++)
        LIST_PUSH(level->nodes, lender->nodes.items[i]);
    return true;
}

bool load_nodes(Loader *loader) {
    Level *level = loader->level;
    int32_t drawn_count = level->vertices.count;
    Point *drawn = duplicate(level->vertices.items, (size_t)drawn_count, sizeof *drawn);
    Error fault;
    bool is_sound = read_nodes(loader, &fault) && check_segs(level, &fault) && check_subsectors(level, &fault) &&
                    check_tree(level, &fault);
    if (!is_sound) {
        memcpy(level->vertices.items, drawn, (size_t)drawn_count * sizeof *drawn);
        level->vertices.count = drawn_count;
    }
    free(drawn);
    return is_sound || (loader_tolerates(loader, NOTE_NODES_BUILT, "nodes were built", "%s", fault.message) &&
                        (borrow_tree(level, loader->options.lender) || level_build_nodes(level, loader->error)));
}
