/* Cuts the segs of a split line where it was cut, in every format of nodes that builders write. The tree
 * and the subsectors' shapes stay as they are. */
#include "map/edit/segs.h"
#include "wad/deflate.h"
#include "wad/map_limits.h"

enum { MAGIC_SIZE = 4 };

static bool refuse_damaged(Error *error) {
    return fail(error, "the map's nodes are damaged");
}

static void replace_lump(MapEdit *edit, int32_t lump, Buffer content) {
    buffer_free(&edit->lumps[lump]);
    edit->lumps[lump] = content;
}

/* A lump of segs, and after it a lump of subsectors: each a count, and a first seg of the segs' index size. */
static bool split_in_lumps(MapEdit *edit, Segs segs, int32_t lump, size_t count_size, Error *error) {
    Bytes old = map_edit_bytes(edit, lump), subsectors = map_edit_bytes(edit, lump + 1);
    size_t index_size = segs.format.index_size, step = count_size + index_size;
    if (segs.split->line == NONE || old.size < segs.format.size || !subsectors.size)
        return true;
    segs.own_count = (uint32_t)segs.split->old_vertex_count;
    open_segs(&segs, old.data, (uint32_t)(old.size / segs.format.size));
    bool is_sound = number_segs(&segs);
    Buffer new_subsectors = {0}, new_segs = {0};
    buffer_append(&new_subsectors, subsectors.data, subsectors.size);
    for (size_t at = 0; is_sound && at + step <= subsectors.size; at += step) {
        uint64_t first = read_sized(subsectors.data + at + count_size, index_size);
        uint64_t end = first + read_sized(subsectors.data + at, count_size);
        is_sound = end <= segs.count;
        if (is_sound) {
            store_sized(new_subsectors.data + at, count_size, segs.firsts[end] - segs.firsts[first]);
            store_sized(new_subsectors.data + at + count_size, index_size, segs.firsts[first]);
        }
    }
    /* Only ports read GL segs, so vanilla's limit is not theirs. */
    uint32_t before = segs.format.is_classic ? segs.count : UINT16_MAX;
    bool is_fit = is_sound ? index_size > 2 || stays_in_range(before, segs.firsts[segs.count], "segs", error)
                           : refuse_damaged(error);
    if (is_fit) {
        write_cut_segs(&new_segs, &segs);
        replace_lump(edit, lump, new_segs);
        replace_lump(edit, lump + 1, new_subsectors);
    } else {
        buffer_free(&new_subsectors);
    }
    close_segs(&segs);
    return is_fit;
}

/* The original format, and DeePBSP's with its wider indices. */
static bool split_in_classic(MapEdit *edit, const Split *split, Error *error) {
    size_t index = bytes_begin_with(map_edit_bytes(edit, LUMP_NODES), "xNd4") ? 4 : 2;
    Segs segs = {edit, split, .format = {2 * index + 8, index, index, 0, 2 * index + 2, 2, true}};
    return split_in_lumps(edit, segs, LUMP_SEGS, 2, error);
}

/* Versions 2 and 5 of glBSP's lumps. The top bit of an index marks a vertex in GL_VERT. */
static bool split_in_gl_lumps(MapEdit *edit, const Split *split, Error *error) {
    Bytes vertices = map_edit_bytes(edit, LUMP_GL_VERT);
    if (split->line == NONE || !map_edit_bytes(edit, LUMP_GL_SEGS).size)
        return true;
    size_t index = bytes_begin_with(vertices, "gNd5") ? 4 : 2;
    if (index == 2 &&
        (!bytes_begin_with(vertices, "gNd2") || bytes_begin_with(map_edit_bytes(edit, LUMP_GL_SEGS), "gNd")))
        return fail(error, "the map's GL_ lumps are of an old version, and would have to be built again");
    if (index == 2 && map_edit_count(edit, LUMP_VERTEXES) > INT16_MAX)
        return fail(error, "the map's GL_ lumps cannot number so many vertices");
    Segs segs = {edit,
                 split,
                 {3 * index + 4, index, index, 2 * index + 4, 2 * index, 2, false},
                 .first_extra = 1U << (8 * index - 1),
                 .extra_vertices = {vertices.data + MAGIC_SIZE, vertices.size - MAGIC_SIZE}};
    return split_in_lumps(edit, segs, LUMP_GL_SEGS, index, error);
}

/* Takes a count and its records off the front. */
static bool take_table(Bytes *left, size_t record_size, Bytes *table) {
    if (left->size < 4 || !bytes_hold(*left, 4, (uint64_t)read_u32(left->data) * record_size))
        return false;
    *table = (Bytes){left->data + 4, read_u32(left->data) * record_size};
    *left = (Bytes){table->data + table->size, left->size - 4 - table->size};
    return true;
}

/* A GL seg ends where the next of its subsector begins. False if the subsectors do not add up to the segs. */
static bool follow_subsectors(Segs *segs, Bytes sizes) {
    uint32_t first = 0;
    for (size_t at = 0; at < sizes.size; at += 4) {
        uint32_t size = read_u32(sizes.data + at);
        if (size > segs->count - first)
            return false;
        for (uint32_t i = 0; !segs->format.end_at && i < size; i++)
            segs->ends[first + i] = read_u32(record_of(segs, first + (i + 1) % size));
        first += size;
    }
    return first == segs->count;
}

static bool rewrite_body(Buffer *out, Bytes body, Segs segs) {
    if (body.size < 4 || read_u32(body.data) > (uint32_t)segs.split->old_vertex_count)
        return false;
    Bytes rest = {body.data + 4, body.size - 4}, sizes, records;
    if (!take_table(&rest, EXTRA_VERTEX_SIZE, &segs.extra_vertices) || !take_table(&rest, 4, &sizes) ||
        !take_table(&rest, segs.format.size, &records))
        return false;
    segs.first_extra = segs.own_count = read_u32(body.data);
    segs.shift = (uint32_t)map_edit_count(segs.edit, LUMP_VERTEXES) - segs.own_count;
    open_segs(&segs, records.data, (uint32_t)(records.size / segs.format.size));
    bool is_sound = follow_subsectors(&segs, sizes) && number_segs(&segs);
    if (is_sound) {
        write_32(out, segs.own_count + segs.shift);
        buffer_append(out, body.data + 4, (size_t)(sizes.data - body.data) - 4);
        for (size_t at = 0, first = 0; at < sizes.size; first += read_u32(sizes.data + at), at += 4)
            write_32(out, segs.firsts[first + read_u32(sizes.data + at)] - segs.firsts[first]);
        write_32(out, segs.firsts[segs.count]);
        write_cut_segs(out, &segs);
        buffer_append(out, rest.data, rest.size);
    }
    close_segs(&segs);
    return is_sound;
}

/* ZDoom's formats: one lump, whose magic begins with Z if the rest is compressed. */
static bool split_in_extended(MapEdit *edit, const Split *split, MapLump lump, size_t line_size, Error *error) {
    Bytes old = map_edit_bytes(edit, lump), body = {old.data + MAGIC_SIZE, old.size - MAGIC_SIZE};
    bool is_packed = old.data[0] == 'Z';
    Buffer unpacked = {0}, changed = {0}, content = {0};
    bool is_gl = lump == LUMP_SSECTORS;
    Segs segs = {edit, split, .format = {9 + line_size, 4, is_gl ? 0 : 4, is_gl ? 4 : 0, 8, line_size, false}};
    bool is_sound =
        (!is_packed || inflate_at_most(&unpacked, body, DEFLATE_WITH_HEADER, (size_t)MAX_NODES_MEGABYTES * MEGABYTE)) &&
        rewrite_body(&changed, is_packed ? buffer_bytes(&unpacked) : body, segs);
    if (is_sound) {
        buffer_append(&content, old.data, MAGIC_SIZE);
        if (is_packed)
            deflate_onto(&content, buffer_bytes(&changed), DEFLATE_WITH_HEADER);
        else
            buffer_append(&content, changed.data, changed.size);
        replace_lump(edit, lump, content);
    }
    buffer_free(&unpacked);
    buffer_free(&changed);
    return is_sound || refuse_damaged(error);
}

static bool has_magic(const MapEdit *edit, MapLump lump, const char *ending) {
    Bytes bytes = map_edit_bytes(edit, lump);
    return bytes.size >= MAGIC_SIZE && (bytes.data[0] == 'X' || bytes.data[0] == 'Z') &&
           !memcmp(bytes.data + 1, ending, MAGIC_SIZE - 1);
}

bool split_nodes(MapEdit *edit, const Split *split, Error *error) {
    bool is_extended = has_magic(edit, LUMP_NODES, "NOD");
    bool is_wide = has_magic(edit, LUMP_SSECTORS, "GL2") || has_magic(edit, LUMP_SSECTORS, "GL3");
    bool is_gl = is_wide || has_magic(edit, LUMP_SSECTORS, "GLN");
    return (is_extended || is_gl || split_in_classic(edit, split, error)) &&
           (!is_extended || split_in_extended(edit, split, LUMP_NODES, 2, error)) &&
           (!is_gl || split_in_extended(edit, split, LUMP_SSECTORS, is_wide ? 4 : 2, error)) &&
           split_in_gl_lumps(edit, split, error);
}
