#include "wad/textures.h"

#include "wad/little_endian.h"
#include "wad/map_limits.h"

enum { WIDTH_AT = 12, HEIGHT_AT = 14, PATCH_COUNT_AT = 20, TEXTURE_HEADER_SIZE = 22 };

static bool read_lump(Textures *textures, Bytes lump) {
    if (lump.size < 4)
        return false;
    uint32_t count = read_u32(lump.data);
    if (count > MAX_TEXTURES || !bytes_hold(lump, 4, (uint64_t)count * 4))
        return false;
    for (size_t i = 0; i < count; i++) {
        uint32_t start = read_u32(lump.data + 4 + 4 * i);
        if (!bytes_hold(lump, start, TEXTURE_HEADER_SIZE))
            return false;
        const uint8_t *record = lump.data + start;
        size_t patches = read_u16(record + PATCH_COUNT_AT);
        size_t room = (lump.size - start - TEXTURE_HEADER_SIZE) / TEXTURE_PATCH_SIZE;
        Texture texture = {lump_name((const char *)record),
                           read_i16(record + WIDTH_AT),
                           read_i16(record + HEIGHT_AT),
                           {record + TEXTURE_HEADER_SIZE, (patches < room ? patches : room) * TEXTURE_PATCH_SIZE}};
        LIST_PUSH(textures->list, texture);
    }
    return true;
}

bool textures_read(Textures *textures, const Wad *wad, const Wad *iwad, Error *error) {
    static const char *const names[] = {"TEXTURE1", "TEXTURE2"};
    *textures = (Textures){0};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Lump *lump = wad_find(wad, names[i]);
        if (!lump && !(wad && wad->is_whole_game))
            lump = wad_find(iwad, names[i]);
        if (!lump)
            break;
        if (!read_lump(textures, lump->bytes)) {
            textures_free(textures);
            return fail(error, "the %s lump is damaged", names[i]);
        }
    }
    textures->names = name_table_for(textures->list.count);
    for (int32_t i = 0; i < textures->list.count; i++)
        name_table_add(&textures->names, textures->list.items[i].name, i);
    return true;
}

int32_t textures_find(const Textures *textures, LumpName name) {
    return name_table_find(&textures->names, name);
}

void textures_free(Textures *textures) {
    free(textures->list.items);
    free(textures->names.slots);
    *textures = (Textures){0};
}
