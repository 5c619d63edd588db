#include "map/wad_writer.h"

#include "map/finish.h"
#include "math/angle.h"
#include "wad/little_endian.h"
#include "wad/lump_name.h"
#include "wad/map_format.h"
#include "wad/wad_builder.h"

#include <math.h>

static void write_units(Buffer *out, Fixed value) {
    write_16(out, to_units(add(value, UNIT / 2)));
}

static void write_name(Buffer *out, LumpName name) {
    buffer_append(out, name.text[0] ? name.text : lump_name("-").text, LUMP_NAME_SIZE);
}

static void write_words(Buffer *out, const int32_t *words, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        write_16(out, words[i]);
}

#define WRITE_WORDS(out, ...) write_words(out, (int32_t[]){__VA_ARGS__}, COUNT_OF(((int32_t[]){__VA_ARGS__})))

static void write_records(Buffer lumps[], const Level *level) {
    for (int32_t i = 0; i < level->things.count; i++) {
        const MapThing *thing = &level->things.items[i];
        WRITE_WORDS(&lumps[LUMP_THINGS], thing->x, thing->y, thing->angle, thing->type, thing->options);
    }
    for (int32_t i = 0; i < level->lines.count; i++) {
        const Line *line = &level->lines.items[i];
        WRITE_WORDS(&lumps[LUMP_LINEDEFS], line->vertices[0], line->vertices[1], line->flags, line->special, line->tag,
                    line->sides[SIDE_FRONT], line->sides[SIDE_BACK]);
    }
    for (int32_t i = 0; i < level->sides.count; i++) {
        const Sidedef *side = &level->sides.items[i];
        WRITE_WORDS(&lumps[LUMP_SIDEDEFS], side->x_offset, side->y_offset);
        write_name(&lumps[LUMP_SIDEDEFS], side->upper);
        write_name(&lumps[LUMP_SIDEDEFS], side->lower);
        write_name(&lumps[LUMP_SIDEDEFS], side->middle);
        write_16(&lumps[LUMP_SIDEDEFS], side->sector);
    }
    for (int32_t i = 0; i < level->vertices.count; i++) {
        write_units(&lumps[LUMP_VERTEXES], level->vertices.items[i].x);
        write_units(&lumps[LUMP_VERTEXES], level->vertices.items[i].y);
    }
    for (int32_t i = 0; i < level->sectors.count; i++) {
        const Sector *sector = &level->sectors.items[i];
        WRITE_WORDS(&lumps[LUMP_SECTORS], to_units(sector->floor), to_units(sector->ceiling));
        write_name(&lumps[LUMP_SECTORS], sector->floor_flat);
        write_name(&lumps[LUMP_SECTORS], sector->ceiling_flat);
        WRITE_WORDS(&lumps[LUMP_SECTORS], sector->light, sector->special, sector->tag);
    }
}

/* The angle is the linedef's, so that the pieces of a wall line up although their ends were rounded. */
static void write_seg(Buffer *out, const Level *level, const Seg *seg) {
    const Line *line = &level->lines.items[seg->line];
    const Point *vertices = level->vertices.items;
    Point from = vertices[line->vertices[seg->side]], to = vertices[line->vertices[!seg->side]];
    Point start = vertices[seg->vertices[0]];
    const int shrink = 4; /* direction_of overflows on long vectors */
    Angle angle = direction_of((to.x >> shrink) - (from.x >> shrink), (to.y >> shrink) - (from.y >> shrink));
    double dx = (double)start.x - from.x, dy = (double)start.y - from.y;
    int32_t offset = (int32_t)(sqrt(dx * dx + dy * dy) / UNIT + 0.5);
    WRITE_WORDS(out, seg->vertices[0], seg->vertices[1], (int32_t)((angle + UNIT / 2) >> FRACTION_BITS), seg->line,
                seg->side, offset);
}

/* Fills in boxes[node * 2 + side] for the whole subtree, and returns the bounds of its segs. */
static Box measure_child(const Level *level, int32_t child, Box *boxes) {
    Box box = EMPTY_BOX;
    if (child < 0) {
        const Subsector *subsector = &level->subsectors.items[~child];
        for (int32_t i = 0; i < subsector->seg_count * 2; i++) {
            const Seg *seg = &level->segs.items[subsector->first_seg + i / 2];
            box = box_with_point(box, level->vertices.items[seg->vertices[i % 2]]);
        }
        return box;
    }
    for (int side = SIDE_FRONT; side <= SIDE_BACK; side++) {
        Box part = boxes[child * 2 + side] = measure_child(level, level->nodes.items[child].children[side], boxes);
        box = box_with_point(box_with_point(box, (Point){part.west, part.south}), (Point){part.east, part.north});
    }
    return box;
}

static void write_nodes(Buffer *out, const Level *level) {
    Box *boxes = allocate((size_t)level->nodes.count * 2, sizeof *boxes);
    if (level->nodes.count)
        measure_child(level, level->nodes.count - 1, boxes);
    for (int32_t i = 0; i < level->nodes.count; i++) {
        const Node *node = &level->nodes.items[i];
        Ray ray = node->partition;
        Box front = boxes[i * 2 + SIDE_FRONT], back = boxes[i * 2 + SIDE_BACK];
        Fixed fields[] = {ray.x,      ray.y,      ray.dx,     ray.dy,     front.north, front.south,
                          front.west, front.east, back.north, back.south, back.west,   back.east};
        for (int field = 0; field < COUNT_OF(fields); field++)
            write_units(out, fields[field]);
        for (int side = SIDE_FRONT; side <= SIDE_BACK; side++)
            write_16(out, node->children[side] < 0 ? SUBSECTOR_BIT | ~node->children[side] : node->children[side]);
    }
    free(boxes);
}

static void write_tree(Buffer lumps[], const Level *level) {
    for (int32_t i = 0; i < level->segs.count; i++)
        write_seg(&lumps[LUMP_SEGS], level, &level->segs.items[i]);
    for (int32_t i = 0; i < level->subsectors.count; i++)
        WRITE_WORDS(&lumps[LUMP_SSECTORS], level->subsectors.items[i].seg_count, level->subsectors.items[i].first_seg);
    write_nodes(&lumps[LUMP_NODES], level);
}

/* All zeros: any sector may see any other. */
static void write_reject(Buffer *out, const Level *level) {
    size_t size = ((size_t)level->sectors.count * (size_t)level->sectors.count + 7) / 8;
    *out = (Buffer){allocate(size + 1, 1), size, size + 1};
}

static int32_t first_list_word(const Blockmap *blockmap) {
    return BLOCKMAP_HEADER_WORDS + blockmap->columns * blockmap->rows;
}

void write_blockmap(Buffer *out, const Blockmap *blockmap) {
    WRITE_WORDS(out, to_units(blockmap->x), to_units(blockmap->y), blockmap->columns, blockmap->rows);
    for (int32_t block = 0; block < blockmap->columns * blockmap->rows; block++)
        write_16(out, first_list_word(blockmap) + blockmap->starts[block]);
    write_words(out, blockmap->entries, blockmap->entry_count);
}

static bool check_fit(const Level *level, const Blockmap *blockmap, Error *error) {
    const struct {
        const char *what;
        int32_t count, most;
    } counts[] = {
        {"vertices", level->vertices.count, NO_INDEX},
        {"linedefs", level->lines.count, NO_INDEX},
        {"sidedefs", level->sides.count, NO_INDEX},
        {"sectors", level->sectors.count, INT16_MAX},
        {"segs", level->segs.count, NO_INDEX},
        {"subsectors", level->subsectors.count, SUBSECTOR_BIT - 1},
        {"nodes", level->nodes.count, SUBSECTOR_BIT - 1},
        {"words of blockmap", first_list_word(blockmap) + blockmap->entry_count, BLOCKMAP_WORD_LIMIT - 1},
    };
    for (int i = 0; i < COUNT_OF(counts); i++)
        if (counts[i].count > counts[i].most)
            return fail(error, "the map has %d %s, and a WAD holds at most %d", counts[i].count, counts[i].what,
                        counts[i].most);
    return true;
}

bool wad_write(Buffer *out, const Level *level, const Blockmap *blockmap, Error *error) {
    if (!check_fit(level, blockmap, error))
        return false;
    Buffer lumps[MAP_LUMP_COUNT] = {0};
    write_records(lumps, level);
    write_tree(lumps, level);
    write_reject(&lumps[LUMP_REJECT], level);
    write_blockmap(&lumps[LUMP_BLOCKMAP], blockmap);

    WadBuilder builder = {0};
    builder_add_lump(&builder, level->name.text[0] ? level->name : lump_name("MAP01"), (Bytes){0});
    for (int i = 0; i < MAP_LUMP_COUNT; i++) {
        builder_add_lump(&builder, lump_name(map_lump_names[i]), buffer_bytes(&lumps[i]));
        buffer_free(&lumps[i]);
    }
    builder_finish(&builder, out);
    return true;
}
