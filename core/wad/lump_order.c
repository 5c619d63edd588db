#include "wad/lump_order.h"

#include "defs/laboratory.h"
#include "wad/little_endian.h"
#include "wad/map_format.h"

enum { SEG_SIZE = 12, SUBSECTOR_SIZE = 4, NODE_SIZE = 28, SAMPLED_RECORDS = 32, LAST_START = 4, DEATHMATCH_START = 11 };

static const uint8_t record_sizes[] = {THING_SIZE, LINEDEF_SIZE,   SIDEDEF_SIZE, VERTEX_SIZE,
                                       SEG_SIZE,   SUBSECTOR_SIZE, NODE_SIZE,    SECTOR_SIZE};

static int32_t count_records(const Lump *lumps, MapLump place) {
    return (int32_t)(lumps[place].bytes.size / record_sizes[place]);
}

static bool is_thing_type(int32_t type) {
    return type && (type <= LAST_START || type == DEATHMATCH_START || thing_type_numbered(&laboratory, type) != NONE);
}

static bool is_child(const Lump *lumps, int32_t child) {
    return child & SUBSECTOR_BIT ? (child ^ SUBSECTOR_BIT) < count_records(lumps, LUMP_SSECTORS)
                                 : child < count_records(lumps, LUMP_NODES);
}

static bool record_suits(const Lump *lumps, MapLump place, const uint8_t *at) {
    bool has_ends = greater(read_u16(at), read_u16(at + 2)) < count_records(lumps, LUMP_VERTEXES);
    switch (place) {
    case LUMP_THINGS:
        return is_thing_type(read_u16(at + 6));
    case LUMP_LINEDEFS:
        return has_ends && read_u16(at + 10) < count_records(lumps, LUMP_SIDEDEFS);
    case LUMP_SIDEDEFS:
        return read_u16(at + 28) < count_records(lumps, LUMP_SECTORS);
    case LUMP_SEGS:
        return has_ends && read_u16(at + 6) < count_records(lumps, LUMP_LINEDEFS) && read_u16(at + 8) <= 1;
    case LUMP_SSECTORS:
        return read_u16(at) && read_u16(at) + read_u16(at + 2) <= count_records(lumps, LUMP_SEGS);
    case LUMP_NODES:
        return is_child(lumps, read_u16(at + 24)) && is_child(lumps, read_u16(at + 26));
    case LUMP_SECTORS: /* two flats and a light level */
        return at[4] > ' ' && at[12] > ' ' && read_u16(at + 20) <= UINT8_MAX + 1;
    default:
        return true;
    }
}

/* The mapper draws these, and the node builder makes the rest. */
static bool is_drawn(MapLump place) {
    return place <= LUMP_VERTEXES || place == LUMP_SECTORS;
}

/* Judged by most of its first records, so that a little damage does not matter. */
static bool lump_suits(const Lump *lumps, MapLump place) {
    Bytes bytes = lumps[place].bytes;
    if (!bytes.size || bytes.size % record_sizes[place])
        return !bytes.size && !is_drawn(place);
    int32_t sampled = lesser(count_records(lumps, place), SAMPLED_RECORDS), suited = 0;
    for (int32_t i = 0; i < sampled; i++)
        suited += record_suits(lumps, place, bytes.data + (size_t)i * record_sizes[place]);
    return 2 * suited >= sampled;
}

static bool looks_like_a_blockmap(Bytes bytes) {
    if (bytes.size < (size_t)2 * BLOCKMAP_HEADER_WORDS)
        return false;
    uint64_t blocks = (uint64_t)read_u16(bytes.data + 4) * read_u16(bytes.data + 6);
    return blocks && bytes.size > 2 * (BLOCKMAP_HEADER_WORDS + blocks);
}

static bool is_named(const Lump *lump, MapLump place) {
    return lump_name_is(lump->name, map_lump_names[place]);
}

static bool has_every_name_up_to_sectors(const Lump *lumps, int32_t count) {
    int32_t found = 0;
    for (MapLump name = 0; name <= LUMP_SECTORS; name++)
        for (int32_t at = 0; at < count; at++)
            found |= is_named(&lumps[at], name) << name;
    return found == (1 << (LUMP_SECTORS + 1)) - 1;
}

int32_t count_read_by_position(const Lump *lumps, int32_t count) {
    if (count <= LUMP_SECTORS)
        return 0;
    bool is_misnamed = false;
    for (MapLump place = 0; place <= LUMP_SECTORS; place++) {
        if (is_named(&lumps[place], place))
            continue;
        is_misnamed = true;
        /* Nodes that make no sense can be built again, unless the names show where the real ones are. */
        if (!lump_suits(lumps, place) && (is_drawn(place) || has_every_name_up_to_sectors(lumps, count)))
            return 0;
    }
    const Lump *last = count >= MAP_LUMP_COUNT ? &lumps[LUMP_BLOCKMAP] : NULL;
    if (!last || !(is_named(last, LUMP_BLOCKMAP) || looks_like_a_blockmap(last->bytes)))
        return is_misnamed ? LUMP_SECTORS + 1 : 0;
    return is_misnamed || !is_named(last, LUMP_BLOCKMAP) || !is_named(last - 1, LUMP_REJECT) ? MAP_LUMP_COUNT : 0;
}
