#include "sample_map.h"

#include "map/build/blockmap.h"
#include "map/build/node_builder.h"
#include "map/finish.h"
#include "map/wad_writer.h"
#include "wad/little_endian.h"

#include <zlib.h>

static int32_t add_side(Level *level, int32_t sector, bool is_wall) {
    while (level->sectors.count <= sector)
        LIST_PUSH(level->sectors, (Sector){.floor = 32 * UNIT * (level->sectors.count % 2),
                                           .ceiling = 128 * UNIT,
                                           .floor_flat = lump_name("FLOOR0_1"),
                                           .ceiling_flat = lump_name("CEIL1_1"),
                                           .light = 192,
                                           .tag = (int16_t)level->sectors.count});
    LumpName texture = lump_name("STARTAN2"), blank = lump_name("-");
    LIST_PUSH(level->sides, (Sidedef){.upper = blank,
                                      .lower = is_wall ? blank : texture,
                                      .middle = is_wall ? texture : blank,
                                      .sector = sector});
    return level->sides.count - 1;
}

void draw_shape(Level *level, const Point *corners, int count, int32_t front, int32_t back) {
    int32_t first = level->vertices.count;
    for (int i = 0; i < count; i++) {
        LIST_PUSH(level->vertices, (Point){from_units(corners[i].x), from_units(corners[i].y)});
        Line line = {.vertices = {first + i, first + (i + 1) % count},
                     .flags = back == NONE ? LINE_IMPASSABLE : LINE_TWO_SIDED};
        line.sides[SIDE_FRONT] = add_side(level, front, back == NONE);
        line.sides[SIDE_BACK] = back == NONE ? NONE : add_side(level, back, false);
        LIST_PUSH(level->lines, line);
    }
}

static void must(bool succeeded) {
    if (!succeeded)
        abort();
}

void sample_level(Level *level) {
    *level = (Level){0};
    DRAW_SHAPE(level, 0, NONE, {0, 0}, {0, 256}, {384, 256}, {384, 0});
    DRAW_SHAPE(level, 1, 0, {100, 60}, {130, 200}, {210, 90});
    DRAW_SHAPE(level, 0, NONE, {300, 100}, {340, 128}, {300, 170}, {270, 128});
    level->lines.items[SAMPLE_SWITCH].special = 62;
    level->lines.items[SAMPLE_SWITCH].tag = 1;
    const MapThing things[] = {{32, 32, 45, 1, 7}, {150, 120, 0, 3001, 7}, {95, 100, 0, 34, 7}, {330, 50, 0, 2035, 7}};
    for (int i = 0; i < COUNT_OF(things); i++)
        LIST_PUSH(level->things, things[i]);
    Error error;
    level_finish(level);
    must(level_build_nodes(level, &error));
    blockmap_build(&level->blockmap, level, (BlockmapPlan){.shift_x = 8, .shift_y = 8});
}

Buffer *lumps_insert(LooseLumps *lumps, int32_t at, const char *name) {
    LIST_PUSH(*lumps, (LooseLump){0});
    memmove(lumps->items + at + 1, lumps->items + at, (size_t)(lumps->count - 1 - at) * sizeof(LooseLump));
    lumps->items[at] = (LooseLump){.name = lump_name(name)};
    return &lumps->items[at].content;
}

Buffer *lumps_add(LooseLumps *lumps, const char *name) {
    return lumps_insert(lumps, lumps->count, name);
}

LooseLumps sample_lumps(void) {
    Level level;
    Buffer file = {0};
    Wad wad;
    Error error;
    sample_level(&level);
    must(wad_write(&file, &level, &level.blockmap, &error) && wad_open(&wad, buffer_bytes(&file), &error));
    LooseLumps lumps = {0};
    for (const Lump *lump = wad.lumps.items; lump < wad.lumps.items + wad.lumps.count; lump++)
        buffer_append(lumps_add(&lumps, lump->name.text), lump->bytes.data, lump->bytes.size);
    wad_free(&wad);
    buffer_free(&file);
    level_free(&level);
    return lumps;
}

static int32_t index_of(const LooseLumps *lumps, const char *name) {
    for (int32_t at = 0; at < lumps->count; at++)
        if (lump_name_is(lumps->items[at].name, name))
            return at;
    abort();
}

Buffer *lumps_content(LooseLumps *lumps, const char *name) {
    return &lumps->items[index_of(lumps, name)].content;
}

void lumps_remove(LooseLumps *lumps, const char *name) {
    int32_t at = index_of(lumps, name);
    buffer_free(&lumps->items[at].content);
    memmove(lumps->items + at, lumps->items + at + 1, (size_t)(--lumps->count - at) * sizeof(LooseLump));
}

static void append_and_free(Buffer *out, Buffer *part) {
    buffer_append(out, buffer_text(part), part->size);
    buffer_free(part);
}

Buffer lumps_to_wad(LooseLumps *lumps) {
    Buffer file = {0}, body = {0}, directory = {0};
    for (int32_t i = 0; i < lumps->count; i++) {
        write_32(&directory, (uint32_t)(WAD_HEADER_SIZE + body.size));
        write_32(&directory, (uint32_t)lumps->items[i].content.size);
        buffer_append(&directory, lumps->items[i].name.text, LUMP_NAME_SIZE);
        append_and_free(&body, &lumps->items[i].content);
    }
    buffer_add_text(&file, "PWAD");
    write_32(&file, (uint32_t)lumps->count);
    write_32(&file, (uint32_t)(WAD_HEADER_SIZE + body.size));
    append_and_free(&file, &body);
    append_and_free(&file, &directory);
    free(lumps->items);
    *lumps = (LooseLumps){0};
    return file;
}

void set_word(Buffer *content, size_t byte, uint32_t value) {
    must(byte + 2 <= content->size);
    content->data[byte] = (char)value;
    content->data[byte + 1] = (char)(value >> 8);
}

static void write_wide_nodes(Buffer *out, const Level *level, bool has_fractions) {
    for (const Node *node = level->nodes.items; node < level->nodes.items + level->nodes.count; node++) {
        const Fixed fields[] = {node->partition.x, node->partition.y, node->partition.dx, node->partition.dy};
        for (int i = 0; i < COUNT_OF(fields); i++)
            has_fractions ? write_32(out, fields[i]) : write_16(out, to_units(fields[i]));
        buffer_append(out, (uint8_t[16]){0}, 16);
        for (int side = SIDE_FRONT; side <= SIDE_BACK; side++)
            write_32(out, node->children[side] < 0 ? 0x80000000U | ~node->children[side] : node->children[side] + 0U);
    }
}

static void write_deep(LooseLumps *lumps, const Level *level) {
    Buffer *segs = lumps_content(lumps, "SEGS"), *subsectors = lumps_content(lumps, "SSECTORS");
    for (const Seg *seg = level->segs.items; seg < level->segs.items + level->segs.count; seg++) {
        write_32(segs, seg->vertices[0]);
        write_32(segs, seg->vertices[1]);
        write_32(segs, (uint32_t)seg->line << 16);
        write_32(segs, seg->side);
    }
    for (int32_t i = 0; i < level->subsectors.count; i++) {
        write_16(subsectors, level->subsectors.items[i].seg_count);
        write_32(subsectors, level->subsectors.items[i].first_seg);
    }
    write_32(lumps_content(lumps, "NODES"), 0);
    write_wide_nodes(lumps_content(lumps, "NODES"), level, false);
}

static void write_extended_seg(Buffer *out, int32_t start, int32_t next, int32_t line, Side side, char version) {
    write_32(out, start);
    write_32(out, next);
    version == '2' || version == '3' ? write_32(out, line) : write_16(out, line);
    buffer_add_char(out, (char)side);
}

/* In the GL formats, a seg along no line follows each real one. */
static void write_extended(Buffer *out, const Level *level, char version) {
    bool is_gl = version != 'D';
    write_32(out, SAMPLE_VERTICES);
    write_32(out, level->vertices.count - SAMPLE_VERTICES);
    for (int32_t i = SAMPLE_VERTICES; i < level->vertices.count; i++) {
        write_32(out, level->vertices.items[i].x);
        write_32(out, level->vertices.items[i].y);
    }
    write_32(out, level->subsectors.count);
    for (int32_t i = 0; i < level->subsectors.count; i++)
        write_32(out, level->subsectors.items[i].seg_count << is_gl);
    write_32(out, level->segs.count << is_gl);
    for (const Seg *seg = level->segs.items; seg < level->segs.items + level->segs.count; seg++) {
        write_extended_seg(out, seg->vertices[0], is_gl ? NONE : seg->vertices[1], seg->line, seg->side, version);
        if (is_gl)
            write_extended_seg(out, seg->vertices[1], NONE, NONE, SIDE_FRONT, version);
    }
    write_32(out, level->nodes.count);
    write_wide_nodes(out, level, version == '3');
}

Buffer *convert_nodes(LooseLumps *lumps, const char *magic) {
    Level level;
    sample_level(&level);
    for (MapLump i = LUMP_SEGS; i <= LUMP_NODES; i++)
        buffer_clear(lumps_content(lumps, map_lump_names[i]));
    Buffer *lump = lumps_content(lumps, magic[1] == 'G' ? "SSECTORS" : "NODES");
    buffer_add_text(lump, magic);
    if (magic[0] == 'x') {
        write_deep(lumps, &level);
    } else {
        lumps_content(lumps, "VERTEXES")->size = (size_t)SAMPLE_VERTICES * VERTEX_SIZE;
        write_extended(lump, &level, magic[3]);
    }
    level_free(&level);
    return lump;
}

static Buffer compressed(Bytes bytes) {
    uLongf size = compressBound(bytes.size);
    Buffer out = {allocate(size + 1, 1), 0, size + 1};
    must(compress((Bytef *)out.data, &size, bytes.data, bytes.size) == Z_OK);
    out.size = size;
    return out;
}

void compress_nodes(Buffer *lump) {
    Buffer packed = compressed((Bytes){buffer_bytes(lump).data + 4, lump->size - 4});
    lump->data[0] = 'Z';
    lump->size = 4;
    append_and_free(lump, &packed);
}

/* The fields that a member's header and its directory entry share. */
static void write_member_fields(Buffer *out, const ZipInput *input, size_t packed_size) {
    write_32(out, 20);
    write_16(out, input->is_stored ? 0 : Z_DEFLATED);
    write_32(out, 0);
    write_32(out, (uint32_t)crc32(0, input->content.data, (uInt)input->content.size));
    write_32(out, (uint32_t)packed_size);
    write_32(out, (uint32_t)input->content.size);
    write_32(out, (uint32_t)strlen(input->path));
}

Buffer make_zip(const ZipInput *inputs, int count) {
    enum { ZLIB_HEADER = 2, ZLIB_CHECKSUM = 4 };
    Buffer file = {0}, directory = {0};
    for (const ZipInput *input = inputs; input < inputs + count; input++) {
        Buffer packed = compressed(input->content);
        Bytes deflated = {buffer_bytes(&packed).data + ZLIB_HEADER, packed.size - ZLIB_HEADER - ZLIB_CHECKSUM};
        Bytes body = input->is_stored ? input->content : deflated;
        buffer_append(&directory, "PK\1\2\0\0", 6);
        write_member_fields(&directory, input, body.size);
        buffer_append(&directory, (uint8_t[10]){0}, 10);
        write_32(&directory, (uint32_t)file.size);
        buffer_add_text(&directory, input->path);
        buffer_add_text(&file, "PK\3\4");
        write_member_fields(&file, input, body.size);
        buffer_add_text(&file, input->path);
        buffer_append(&file, body.data, body.size);
        buffer_free(&packed);
    }
    uint32_t start = (uint32_t)file.size, size = (uint32_t)directory.size;
    append_and_free(&file, &directory);
    buffer_append(&file, "PK\5\6\0\0\0\0", 8);
    write_16(&file, count);
    write_16(&file, count);
    write_32(&file, size);
    write_32(&file, start);
    write_16(&file, 0);
    return file;
}
