/* A build step: copies out of Freedoom the little that a game reads from its IWAD, apart from maps. That is the sizes
 * of the textures, the names of the flats, and the names of the maps, which tell the edition. */
#include "cli/cli.h"
#include "wad/wad.h"
#include "wad/wad_builder.h"

int main(int count, char **words) {
    if (count != 3)
        return complain_that("usage: pick-stand-in FREEDOOM.WAD OUTPUT");
    /* Static, because it all lasts until the program ends. */
    static Buffer file, out;
    static Wad wad;
    WadBuilder builder = {0};
    Error error = {0};
    if (!read_file(words[1], &file, &error) || !wad_open(&wad, buffer_bytes(&file), &error))
        return complain(words[1], &error);
    bool is_flat = false;
    for (const Lump *lump = wad.lumps.items; lump < wad.lumps.items + wad.lumps.count; lump++) {
        LumpName name = lump->name;
        is_flat |= lump_name_is(name, "F_START");
        if (lump_name_is(name, "TEXTURE1") || lump_name_is(name, "TEXTURE2"))
            builder_add_lump(&builder, name, lump->bytes);
        else if (is_flat || lump_name_is(name, "PLAYPAL") || map_number_of(name) || map_is_episodic(name))
            builder_add_lump(&builder, name, (Bytes){0});
        is_flat &= !lump_name_is(name, "F_END");
    }
    builder_finish(&builder, &out);
    return write_file(words[2], buffer_bytes(&out), &error) ? EXIT_CLEAN : complain(words[2], &error);
}
