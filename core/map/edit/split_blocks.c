/* Lists a split line's pieces in the blockmap. A list that changes is written anew at the end of the lump, because
 * other blocks may share it. */
#include "map/edit/split.h"
#include "wad/little_endian.h"

#include <math.h>

enum { AT_COLUMNS = 2, AT_ROWS = 3 };

static int32_t word_at(Bytes lump, int64_t index) {
    return read_u16(lump.data + 2 * index);
}

/* A block's edges count, as builders differ about them. */
static bool meets_block(Position a, Position b, Position corner) {
    if (fmax(a.x, b.x) < corner.x || fmin(a.x, b.x) > corner.x + BLOCK_UNITS || fmax(a.y, b.y) < corner.y ||
        fmin(a.y, b.y) > corner.y + BLOCK_UNITS)
        return false;
    double half = BLOCK_UNITS / 2.0, east = b.x - a.x, north = b.y - a.y;
    double centre = east * (corner.y + half - a.y) - north * (corner.x + half - a.x);
    return fabs(centre) <= half * (fabs(east) + fabs(north));
}

/* Where the list at that word ends, or NONE. */
static int32_t end_of_list(Bytes lump, int32_t start) {
    for (int32_t at = start; at < (int32_t)(lump.size / 2); at++)
        if (word_at(lump, at) == NO_INDEX)
            return at;
    return NONE;
}

/* The pieces take the line's place in the list, since its order decides what happens. */
static void relist(Buffer *out, Bytes list, const Split *split, Position corner) {
    int32_t count = (int32_t)(list.size / 2), lead = count && !word_at(list, 0), place = lead;
    while (place < count && word_at(list, place) != split->line)
        place++;
    bool is_listed = place < count;
    /* Rounding may bend a piece into a block that the line missed. A line that the builder left out stays out. */
    bool was_left_out = !is_listed && !(lead && !split->line) &&
                        meets_block(split->cuts[0].place, split->cuts[split->pieces].place, corner);
    buffer_append(out, list.data, 2 * (size_t)place);
    for (const Cut *cut = split->cuts; !was_left_out && cut < split->cuts + split->pieces; cut++)
        if (meets_block(cut[0].place, cut[1].place, corner))
            write_16(out, (uint32_t)cut->line);
    size_t rest = 2 * (size_t)(place + (is_listed && out->size > 2 * (size_t)place));
    buffer_append(out, list.data + rest, list.size - rest);
}

bool split_block_lists(MapEdit *edit, const Split *split, Error *error) {
    Bytes old = map_edit_bytes(edit, LUMP_BLOCKMAP);
    int32_t words = (int32_t)(old.size / 2);
    if (words < BLOCKMAP_HEADER_WORDS || words >= BLOCKMAP_WORD_LIMIT)
        return true; /* engines build their own */
    int32_t columns = word_at(old, AT_COLUMNS);
    int64_t blocks = (int64_t)columns * word_at(old, AT_ROWS);
    bool is_sound = BLOCKMAP_HEADER_WORDS + blocks <= words;
    Buffer lump = {0}, list = {0};
    buffer_append(&lump, old.data, 2 * (size_t)words);
    for (int32_t block = 0; is_sound && block < blocks; block++) {
        int32_t start = word_at(old, BLOCKMAP_HEADER_WORDS + block), end = end_of_list(old, start);
        is_sound = end != NONE;
        if (!is_sound)
            break;
        int32_t x = read_i16(old.data) + block % columns * BLOCK_UNITS;
        int32_t y = read_i16(old.data + 2) + block / columns * BLOCK_UNITS;
        Bytes before = {old.data + 2 * (size_t)start, 2 * (size_t)(end - start)};
        buffer_clear(&list);
        relist(&list, before, split, (Position){x, y});
        if (list.size == before.size && !memcmp(buffer_text(&list), before.data, before.size))
            continue;
        store_16(lump.data + 2 * (size_t)(BLOCKMAP_HEADER_WORDS + block), (uint32_t)(lump.size / 2));
        buffer_append(&lump, list.data, list.size);
        write_16(&lump, NO_INDEX);
    }
    buffer_free(&list);
    buffer_free(is_sound ? &edit->lumps[LUMP_BLOCKMAP] : &lump);
    if (!is_sound)
        return fail(error, "the map's BLOCKMAP is damaged");
    edit->lumps[LUMP_BLOCKMAP] = lump;
    return stays_in_range(words, (int64_t)lump.size / 2, "words of blockmap", error);
}
