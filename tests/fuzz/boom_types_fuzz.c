/* Gives the sample game's lines, sectors and things the types, tags and flags in the input, and plays it in a port. */
#include "../c/support/sample_game.h"
#include "support/exercise.h"
#include "wad/little_endian.h"

enum { EDIT_SIZE = 4 };

static const struct {
    MapLump lump;
    size_t record_size, at;
} fields[] = {{LUMP_LINEDEFS, 14, 4}, {LUMP_LINEDEFS, 14, 6}, {LUMP_LINEDEFS, 14, 8}, {LUMP_SECTORS, 26, 22},
              {LUMP_SECTORS, 26, 24}, {LUMP_THINGS, 10, 6},   {LUMP_THINGS, 10, 8}};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const int32_t complevels[] = {COMPLEVEL_BOOM, COMPLEVEL_MBF, COMPLEVEL_MBF21, COMPLEVEL_MBF21};
    Buffer file = {0};
    Wad wad;
    buffer_append(&file, sample_iwad().data, sample_iwad().size);
    if (!wad_open(&wad, buffer_bytes(&file), &(Error){0}))
        abort();
    for (const uint8_t *edit = data; edit + EDIT_SIZE <= data + size; edit += EDIT_SIZE) {
        size_t field = edit[0] % COUNT_OF(fields), record_size = fields[field].record_size;
        Bytes lump = wad_map_lump(&wad, wad.maps.items, fields[field].lump)->bytes;
        size_t record = (size_t)(lump.data - (uint8_t *)file.data) + edit[1] % (lump.size / record_size) * record_size;
        set_word(&file, record + fields[field].at, read_u16(edit + 2));
    }
    wad_free(&wad);
    Buffer demo = sample_demo_at(complevels[size % EDIT_SIZE], 1, 300, (uint32_t)size);
    exercise_game(buffer_bytes(&demo), buffer_bytes(&file));
    buffer_free(&demo);
    buffer_free(&file);
    return 0;
}
