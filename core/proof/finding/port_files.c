#include "proof/finding/port_files.h"

#include "base/printable.h"
#include "wad/archive.h"
#include "wad/wad_builder.h"
#include "wad/zip.h"

static char *keep_name(PortFiles *port, Word path) {
    Buffer name = {0};
    buffer_append(&name, path.text, (size_t)path.size);
    make_printable(name.data, name.size);
    LIST_PUSH(port->blocks, name.data);
    return name.data;
}

static bool is_whole_game_file(Bytes file) {
    Wad wad;
    bool is_game = wad_open(&wad, file, &(Error){0}) && wad.is_whole_game;
    wad_free(&wad);
    return is_game;
}

/* The archive was opened whole before, so its members are within the limits on size. */
static bool add_member(PortFiles *port, const MapSource *source, const Zip *zip, const ZipMember *member,
                       Error *error) {
    Buffer content = {0};
    bool is_read = zip_unpack(zip, member, &content, error);
    LIST_PUSH(port->blocks, content.data);
    NamedFile file = {keep_name(port, member->path), buffer_bytes(&content)};
    if (!is_read || !content.size)
        return is_read;
    if (!is_whole_game_file(file.bytes)) {
        LIST_PUSH(port->files, file);
    } else if (!strcmp(file.name, source->map->source)) {
        port->files.items[0] = file;
        port->has_own_iwad = true;
    }
    return true;
}

static bool add_members(PortFiles *port, const MapSource *source, Error *error) {
    Zip zip;
    bool is_read = zip_open(&zip, source->file.bytes, error);
    while (is_read && zip.entries_left) {
        ZipMember member;
        is_read = zip_next(&zip, &member, error) &&
                  (!port_can_load(member.path) || add_member(port, source, &zip, &member, error));
    }
    return is_read;
}

bool port_files_open(PortFiles *port, const MapSource *source, Error *error) {
    *port = (PortFiles){.is_unpacked = file_is_archive(source->file.bytes)};
    port->has_own_iwad = !port->is_unpacked && source->wad->is_whole_game;
    if (!port->has_own_iwad)
        LIST_PUSH(port->files, source->iwad);
    if (!port->is_unpacked && !source->is_sample)
        LIST_PUSH(port->files, source->file);
    if (port->is_unpacked && !add_members(port, source, error))
        return false;
    for (const Lump *lump = source->wad->lumps.items; lump < source->wad->lumps.items + source->wad->lumps.count;
         lump++)
        port->has_loose_lumps |= lump->is_loose && !lump_name_is(lump->name, "DEHACKED");
    for (int32_t i = 0; i < source->patch_count; i++)
        LIST_PUSH(port->files, source->patches[i]);
    return true;
}

void port_files_free(PortFiles *port) {
    for (int32_t i = 0; i < port->blocks.count; i++)
        free(port->blocks.items[i]);
    free(port->blocks.items);
    free(port->files.items);
}

static void add_words(Buffer *out, MapThing thing, int count) {
    const int32_t words[] = {thing.x, thing.y, thing.angle, thing.type, thing.options};
    for (int i = 0; i < count; i++) {
        buffer_add_char(out, (char)words[i]);
        buffer_add_char(out, (char)(words[i] >> 8));
    }
}

void write_things(Buffer *lump, const MapSource *source, int32_t entry, MapThing start, const MapThings *added) {
    enum { PLACE_WORDS = 3 };
    Bytes old = wad_map_lump(source->wad, source->map, LUMP_THINGS)->bytes;
    buffer_clear(lump);
    buffer_append(lump, old.data, (size_t)entry * THING_SIZE);
    add_words(lump, start, PLACE_WORDS);
    buffer_append(lump, old.data + lump->size, old.size / THING_SIZE * THING_SIZE - lump->size);
    for (int32_t i = 0; i < added->count; i++)
        add_words(lump, added->items[i], THING_SIZE / 2);
}

void write_small_wad(Buffer *wad, const MapSource *source, Bytes things) {
    const Lump *first = &source->wad->lumps.items[source->map->first_lump];
    const Lump *old_things = wad_map_lump(source->wad, source->map, LUMP_THINGS);
    WadBuilder builder = {0};
    builder_add_lump(&builder, source->map->name, first[-1].bytes);
    for (const Lump *lump = first; lump < first + source->map->lump_count; lump++)
        builder_add_lump(&builder, lump->name, lump == old_things ? things : lump->bytes);
    buffer_clear(wad);
    builder_finish(&builder, wad);
}
