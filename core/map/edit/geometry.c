#include "map/edit/geometry.h"

#include "map/build/blockmap.h"
#include "map/edit/split.h"
#include "map/load.h"
#include "map/wad_writer.h"

#include <math.h>

static int32_t add_vertex(MapEdit *edit, Position place) {
    int32_t vertex = map_edit_repeat(edit, LUMP_VERTEXES, 0);
    map_edit_set(edit, LUMP_VERTEXES, vertex, AT_VERTEX_X, (int32_t)place.x);
    map_edit_set(edit, LUMP_VERTEXES, vertex, AT_VERTEX_Y, (int32_t)place.y);
    return vertex;
}

static Cut end_of_line(const MapEdit *edit, int32_t line, int32_t field) {
    int32_t vertex = map_edit_get(edit, LUMP_LINEDEFS, line, field);
    return (Cut){vertex_position(edit, vertex), 0, vertex, line};
}

static void cut_line(MapEdit *edit, Split *split) {
    Cut *cuts = split->cuts;
    Cut start = cuts[0] = end_of_line(edit, split->line, AT_LINE_START);
    Cut end = cuts[split->pieces] = end_of_line(edit, split->line, AT_LINE_END);
    double east = end.place.x - start.place.x, north = end.place.y - start.place.y;
    cuts[split->pieces].along = sqrt(east * east + north * north);
    for (int32_t i = 1; i < split->pieces; i++) {
        double share = (double)i / split->pieces;
        Position place = {round(start.place.x + share * east), round(start.place.y + share * north)};
        cuts[i] = (Cut){place, distance_along(split, place), add_vertex(edit, place),
                        map_edit_repeat(edit, LUMP_LINEDEFS, split->line)};
    }
    for (int32_t i = 0; i < split->pieces; i++) {
        map_edit_set(edit, LUMP_LINEDEFS, cuts[i].line, AT_LINE_START, cuts[i].vertex);
        map_edit_set(edit, LUMP_LINEDEFS, cuts[i].line, AT_LINE_END, cuts[i + 1].vertex);
    }
}

static int32_t count_users(const MapEdit *edit, int32_t sidedef) {
    int32_t users = 0;
    for (int32_t i = 0; i < 2 * map_edit_count(edit, LUMP_LINEDEFS); i++)
        users += map_edit_get(edit, LUMP_LINEDEFS, i / 2, AT_LINE_SIDES + i % 2 * 2) == sidedef;
    return users;
}

/* The line's own piece comes last, when it is known whether another line shares its sidedef. */
static void give_sidedefs(MapEdit *edit, const Split *split, Side side) {
    int32_t field = AT_LINE_SIDES + 2 * (int32_t)side, whole = map_edit_get(edit, LUMP_LINEDEFS, split->line, field);
    if (whole >= map_edit_count(edit, LUMP_SIDEDEFS))
        return;
    int32_t offset = map_edit_get(edit, LUMP_SIDEDEFS, whole, AT_SIDE_X_OFFSET);
    for (int32_t piece = split->pieces - 1; piece >= 0; piece--) {
        int32_t shift = texture_shift(split, piece, side);
        bool needs_its_own = piece || (shift && count_users(edit, whole) > 1);
        int32_t sidedef = needs_its_own ? map_edit_repeat(edit, LUMP_SIDEDEFS, whole) : whole;
        map_edit_set(edit, LUMP_SIDEDEFS, sidedef, AT_SIDE_X_OFFSET, offset + shift);
        map_edit_set(edit, LUMP_LINEDEFS, split->cuts[piece].line, field, sidedef);
    }
}

static bool has_room(const MapEdit *edit, MapLump lump, int32_t more, const char *what, Error *error) {
    return stays_in_range(map_edit_count(edit, lump), map_edit_count(edit, lump) + more, what, error);
}

static bool is_whole_line(const MapEdit *edit, int32_t line) {
    int32_t vertices = map_edit_count(edit, LUMP_VERTEXES), sidedefs = map_edit_count(edit, LUMP_SIDEDEFS);
    int32_t back = map_edit_get(edit, LUMP_LINEDEFS, line, AT_LINE_SIDES + 2);
    return map_edit_get(edit, LUMP_LINEDEFS, line, AT_LINE_START) < vertices &&
           map_edit_get(edit, LUMP_LINEDEFS, line, AT_LINE_END) < vertices &&
           map_edit_get(edit, LUMP_LINEDEFS, line, AT_LINE_SIDES) < sidedefs && (back == NO_INDEX || back < sidedefs);
}

bool map_edit_split(MapEdit *edit, int32_t line, int32_t pieces, Error *error) {
    if (!is_whole_line(edit, line))
        return fail(error, "line %d names a vertex or a sidedef that is missing", line);
    bool is_fit = has_room(edit, LUMP_VERTEXES, pieces - 1, "vertices", error) &&
                  has_room(edit, LUMP_LINEDEFS, pieces - 1, "lines", error) &&
                  has_room(edit, LUMP_SIDEDEFS, 2 * pieces - 1, "sidedefs", error);
    Split split = {line, map_edit_count(edit, LUMP_VERTEXES), pieces, allocate((size_t)pieces + 1, sizeof(Cut))};
    cut_line(edit, &split);
    give_sidedefs(edit, &split, SIDE_FRONT);
    give_sidedefs(edit, &split, SIDE_BACK);
    is_fit &= split_nodes(edit, &split, error);
    is_fit &= split_block_lists(edit, &split, error);
    free(split.cuts);
    return is_fit;
}

static bool rebuild_blockmap(MapEdit *edit, Level *level, int32_t west, int32_t south, Error *error) {
    BlockmapPlan plan = blockmap_plan_of(level);
    plan.shift_x += west, plan.shift_y += south;
    blockmap_free(&level->blockmap);
    blockmap_build(&level->blockmap, level, plan);
    Buffer *lump = map_edit_lump(edit, LUMP_BLOCKMAP);
    size_t before = lump->size;
    buffer_clear(lump);
    write_blockmap(lump, &level->blockmap);
    return stays_in_range((int64_t)before / 2, (int64_t)lump->size / 2, "words of blockmap", error);
}

bool map_edit_shift_origin(MapEdit *edit, int32_t x, int32_t y, int32_t west, int32_t south, Error *error) {
    Wad view = map_edit_view(edit);
    Level level;
    LoadReport report;
    bool is_fit = level_load(&level, &view, edit->map, &(LoadOptions){.lenient = true}, &report, error);
    wad_free(&view);
    if (!is_fit)
        return false;
    /* Where engines build the blockmap, the vertex alone moves it. */
    if (!level.blockmap.is_engines_own && !load_noted(&report, NOTE_BLOCKMAP_BUILT))
        is_fit = rebuild_blockmap(edit, &level, west, south, error);
    level_free(&level);
    is_fit &= has_room(edit, LUMP_VERTEXES, 1, "vertices", error);
    Split none = {.line = NONE, .old_vertex_count = add_vertex(edit, (Position){x, y})};
    return split_nodes(edit, &none, error) && is_fit;
}
