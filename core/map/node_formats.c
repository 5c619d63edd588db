/* Decodes segs, subsectors and nodes in the original, DeePBSP and ZDoom formats. load_nodes.c checks the indices. */
#include "map/loader.h"
#include "wad/inflate.h"
#include "wad/little_endian.h"
#include "wad/map_limits.h"

enum { MAGIC_SIZE = 4, DEEP_MAGIC_SIZE = 8, NODE_BOXES_SIZE = 16 };

/* Reading past the end gives zeros and sets is_short, so that callers check once. */
typedef struct {
    Bytes left;
    bool is_short, is_too_large;
} Cursor;

static void skip(Cursor *cursor, size_t size) {
    cursor->is_short |= size > cursor->left.size;
    size_t step = cursor->is_short ? cursor->left.size : size;
    cursor->left = (Bytes){cursor->left.data + step, cursor->left.size - step};
}

/* An unsigned number of one, two or four bytes. */
static inline uint32_t take(Cursor *cursor, size_t size) {
    const uint8_t *at = cursor->left.data;
    skip(cursor, size);
    return cursor->is_short ? 0 : size == 1 ? *at : size == 2 ? read_u16(at) : read_u32(at);
}

/* Too large an index stays too large, and never turns negative. */
static inline int32_t take_index(Cursor *cursor, size_t size) {
    uint32_t index = take(cursor, size);
    return index > MAX_NODE_RECORDS ? MAX_NODE_RECORDS + 1 : (int32_t)index;
}

static int32_t checked_count(Cursor *cursor, size_t count, size_t record_size) {
    cursor->is_short |= count > cursor->left.size / record_size;
    cursor->is_too_large |= !cursor->is_short && count > MAX_NODE_RECORDS;
    return cursor->is_short || cursor->is_too_large ? 0 : (int32_t)count;
}

static int32_t count_rest(Cursor *cursor, size_t record_size) {
    return checked_count(cursor, cursor->left.size / record_size, record_size);
}

static int32_t take_count(Cursor *cursor, size_t record_size) {
    return checked_count(cursor, take(cursor, 4), record_size);
}

static bool check_cursor(const Cursor *cursor, Error *error) {
    if (cursor->is_too_large)
        return fail(error, "its nodes have more than %d records of one kind", MAX_NODE_RECORDS);
    return !cursor->is_short || fail(error, "its nodes are cut short");
}

static size_t node_size(size_t coordinate_size, size_t child_size) {
    return 4 * coordinate_size + NODE_BOXES_SIZE + 2 * child_size;
}

static void take_nodes(Level *level, Cursor *cursor, int32_t count, size_t coordinate_size, size_t child_size) {
    uint32_t subsector_bit = 1U << (8 * child_size - 1);
    LIST_RESERVE(level->nodes, count);
    for (int32_t i = 0; i < count; i++) {
        Fixed fields[4];
        for (int field = 0; field < COUNT_OF(fields); field++)
            fields[field] = (Fixed)(take(cursor, coordinate_size) << (coordinate_size == 2 ? FRACTION_BITS : 0));
        Node node = {.partition = {fields[0], fields[1], fields[2], fields[3]}};
        skip(cursor, NODE_BOXES_SIZE);
        for (int side = SIDE_FRONT; side <= SIDE_BACK; side++) {
            uint32_t child = take(cursor, child_size);
            node.children[side] = child & subsector_bit ? ~(int32_t)(child - subsector_bit) : (int32_t)child;
        }
        LIST_PUSH(level->nodes, node);
    }
}

/* Three lumps. DeePBSP's differ from the originals only in having four-byte indices. */
static bool read_three_lumps(const Loader *loader, bool is_deep, Error *error) {
    Level *level = loader->level;
    size_t index_size = is_deep ? 4 : 2;
    Cursor cursor = {.left = loader_bytes(loader, LUMP_SEGS)};
    for (int32_t left = count_rest(&cursor, 2 * index_size + 8); left; left--) {
        Seg seg;
        seg.vertices[0] = take_index(&cursor, index_size);
        seg.vertices[1] = take_index(&cursor, index_size);
        skip(&cursor, 2); /* the angle */
        seg.line = take_index(&cursor, 2);
        seg.side = take(&cursor, 2) != 0;
        skip(&cursor, 2); /* the texture offset */
        LIST_PUSH(level->segs, seg);
    }
    cursor.left = loader_bytes(loader, LUMP_SSECTORS);
    for (int32_t left = count_rest(&cursor, 2 + index_size); left; left--) {
        int32_t seg_count = take_index(&cursor, 2);
        LIST_PUSH(level->subsectors, (Subsector){.first_seg = take_index(&cursor, index_size), .seg_count = seg_count});
    }
    cursor.left = loader_bytes(loader, LUMP_NODES);
    skip(&cursor, is_deep ? DEEP_MAGIC_SIZE : 0);
    take_nodes(level, &cursor, count_rest(&cursor, node_size(2, index_size)), 2, index_size);
    return check_cursor(&cursor, error);
}

/* ZDoom's formats. Each begins with X, or with Z if the rest is compressed. */
typedef struct {
    char magic[4];
    MapLump lump;
    size_t line_size, coordinate_size;
} Extended;

static const Extended extended_formats[] = {
    {"NOD", LUMP_NODES, 2, 2},
    {"GLN", LUMP_SSECTORS, 2, 2},
    {"GL2", LUMP_SSECTORS, 4, 2},
    {"GL3", LUMP_SSECTORS, 4, 4},
};

static bool take_vertices(Level *level, Cursor *cursor, Error *error) {
    int32_t kept = take_index(cursor, 4), needed = 0;
    for (int32_t i = 0; i < level->lines.count; i++)
        needed = greater(needed, greater(level->lines.items[i].vertices[0], level->lines.items[i].vertices[1]) + 1);
    if (kept < needed || kept > level->vertices.count)
        return fail(error, "its nodes were built for other vertices");
    level->vertices.count = kept;
    for (int32_t left = take_count(cursor, 8); left; left--) {
        Fixed x = (Fixed)take(cursor, 4);
        LIST_PUSH(level->vertices, (Point){x, (Fixed)take(cursor, 4)});
    }
    return true;
}

/* A GL seg ends where the next begins. Those along no linedef only close the polygon, and are left out. */
static void take_segs(Level *level, Cursor *cursor, const Extended *format, Subsector *subsector) {
    int32_t count = checked_count(cursor, (size_t)subsector->seg_count, 9 + format->line_size);
    bool is_gl = format->lump == LUMP_SSECTORS;
    Cursor first = *cursor;
    subsector->first_seg = level->segs.count;
    for (int32_t i = 0; i < count; i++) {
        Seg seg;
        seg.vertices[0] = take_index(cursor, 4);
        seg.vertices[1] = take_index(cursor, 4);
        seg.line = take_index(cursor, format->line_size);
        seg.side = take(cursor, 1) != 0;
        if (is_gl) {
            Cursor next = i + 1 < count ? *cursor : first;
            seg.vertices[1] = take_index(&next, 4);
        }
        if (!is_gl || seg.line < NO_INDEX)
            LIST_PUSH(level->segs, seg);
    }
    subsector->seg_count = level->segs.count - subsector->first_seg;
}

static bool read_extended(Level *level, Bytes body, const Extended *format, Error *error) {
    Cursor cursor = {.left = body};
    if (!take_vertices(level, &cursor, error))
        return false;
    int64_t seg_total = 0;
    for (int32_t left = take_count(&cursor, 4); left; left--) {
        LIST_PUSH(level->subsectors, (Subsector){.seg_count = take_index(&cursor, 4)});
        seg_total += level->subsectors.items[level->subsectors.count - 1].seg_count;
    }
    if (take_count(&cursor, 9 + format->line_size) != seg_total)
        return check_cursor(&cursor, error) && fail(error, "its subsectors do not add up to its segs");
    for (int32_t i = 0; i < level->subsectors.count; i++)
        take_segs(level, &cursor, format, &level->subsectors.items[i]);
    take_nodes(level, &cursor, take_count(&cursor, node_size(format->coordinate_size, 4)), format->coordinate_size, 4);
    return check_cursor(&cursor, error);
}

static bool unpack_extended(Level *level, Bytes lump, const Extended *format, Error *error) {
    Bytes body = {lump.data + MAGIC_SIZE, lump.size - MAGIC_SIZE};
    if (lump.data[0] == 'X')
        return read_extended(level, body, format, error);
    Buffer unpacked = {0};
    bool read =
        inflate_at_most(&unpacked, body, DEFLATE_WITH_HEADER, (size_t)MAX_NODES_MEGABYTES * MEGABYTE)
            ? read_extended(level, buffer_bytes(&unpacked), format, error)
            : fail(error, "its compressed nodes are damaged, or unpack to more than %d MB", MAX_NODES_MEGABYTES);
    buffer_free(&unpacked);
    return read;
}

bool read_nodes(Loader *loader, Error *error) {
    for (int i = 0; i < COUNT_OF(extended_formats); i++) {
        const Extended *format = &extended_formats[i];
        Bytes lump = loader_bytes(loader, format->lump);
        if (lump.size < MAGIC_SIZE || (lump.data[0] != 'X' && lump.data[0] != 'Z') ||
            memcmp(lump.data + 1, format->magic, MAGIC_SIZE - 1) != 0)
            continue;
        if (format->lump == LUMP_SSECTORS &&
            !loader_tolerates(loader, NOTE_LUMPS, "those are used", "it has only GL nodes"))
            return fail(error, "it has only GL nodes");
        return unpack_extended(loader->level, lump, format, error);
    }
    return read_three_lumps(loader, bytes_begin_with(loader_bytes(loader, LUMP_NODES), "xNd4"), error);
}
