#include "map/edit/map_edit.h"

#include "wad/little_endian.h"

static const size_t record_sizes[STORED_LUMP_COUNT] = {[LUMP_THINGS] = THING_SIZE,
                                                       [LUMP_LINEDEFS] = LINEDEF_SIZE,
                                                       [LUMP_SIDEDEFS] = SIDEDEF_SIZE,
                                                       [LUMP_VERTEXES] = VERTEX_SIZE,
                                                       [LUMP_SECTORS] = SECTOR_SIZE};

static Bytes stored_bytes(const MapEdit *edit, int32_t lump) {
    const Lump *stored = stored_lump(edit->wad, edit->map, lump);
    return stored ? stored->bytes : text_bytes("");
}

Bytes map_edit_bytes(const MapEdit *edit, int32_t lump) {
    return edit->lumps[lump].data ? buffer_bytes(&edit->lumps[lump]) : stored_bytes(edit, lump);
}

Buffer *map_edit_lump(MapEdit *edit, MapLump lump) {
    if (!edit->lumps[lump].data) {
        Bytes stored = stored_bytes(edit, lump);
        buffer_append(&edit->lumps[lump], stored.data, stored.size);
    }
    return &edit->lumps[lump];
}

int32_t map_edit_count(const MapEdit *edit, MapLump lump) {
    return (int32_t)(map_edit_bytes(edit, lump).size / record_sizes[lump]);
}

uint16_t map_edit_get(const MapEdit *edit, MapLump lump, int32_t record, int32_t field) {
    return read_u16(map_edit_bytes(edit, lump).data + record * record_sizes[lump] + field);
}

void map_edit_set(MapEdit *edit, MapLump lump, int32_t record, int32_t field, int32_t value) {
    store_16(map_edit_lump(edit, lump)->data + record * record_sizes[lump] + field, (uint32_t)value);
}

int32_t map_edit_repeat(MapEdit *edit, MapLump lump, int32_t record) {
    Buffer *records = map_edit_lump(edit, lump);
    int32_t count = map_edit_count(edit, lump);
    uint8_t copy[SIDEDEF_SIZE];
    memcpy(copy, records->data + record * record_sizes[lump], record_sizes[lump]);
    /* Part of a record at the end, which engines ignore, would put the new one out of step. */
    records->size = count * record_sizes[lump];
    buffer_append(records, copy, record_sizes[lump]);
    return count;
}

Wad map_edit_view(const MapEdit *edit) {
    const Wad *wad = edit->wad;
    Wad view = {.lumps = wad->lumps, .is_whole_game = wad->is_whole_game};
    view.lumps.items = duplicate(wad->lumps.items, (size_t)wad->lumps.count, sizeof(Lump));
    view.lumps.capacity = view.lumps.count;
    for (int32_t lump = 0; lump < STORED_LUMP_COUNT; lump++)
        if (edit->lumps[lump].data)
            view.lumps.items[stored_lump(wad, edit->map, lump) - wad->lumps.items].bytes = map_edit_bytes(edit, lump);
    return view;
}

static void update_field(Level *level, MapLump lump, int32_t record, int32_t field, uint16_t value) {
    if (lump == LUMP_SECTORS) {
        level->sectors.items[record].ceiling = from_units((int16_t)value);
    } else if (lump == LUMP_LINEDEFS) {
        Line *line = &level->lines.items[record];
        line->flags = line->back == NONE ? value & ~LINE_TWO_SIDED : value;
    } else {
        MapThing *thing = &level->things.items[record];
        void *fields[] = {&thing->x, &thing->y, &thing->angle, &thing->type, &thing->options};
        memcpy(fields[field / 2], &value, sizeof value);
    }
}

void map_edit_update(const MapEdit *edit, Level *level) {
    for (int32_t lump = 0; lump < STORED_LUMP_COUNT; lump++) {
        Bytes now = buffer_bytes(&edit->lumps[lump]), before = now.size ? stored_bytes(edit, lump) : now;
        for (size_t at = 0; at + 1 < now.size; at += 2)
            if (read_u16(now.data + at) != read_u16(before.data + at))
                update_field(level, lump, (int32_t)(at / record_sizes[lump]), (int32_t)(at % record_sizes[lump]),
                             read_u16(now.data + at));
    }
}

void map_edit_list(const MapEdit *edit, LumpChanges *changes) {
    for (int32_t lump = 0; lump < STORED_LUMP_COUNT; lump++) {
        Bytes now = map_edit_bytes(edit, lump), before = stored_bytes(edit, lump);
        if (now.size != before.size || memcmp(now.data, before.data, now.size) != 0)
            LIST_PUSH(*changes, (LumpChange){(int32_t)(edit->map - edit->wad->maps.items), lump, now});
    }
}

MapEdit map_edit_copy(const MapEdit *edit) {
    MapEdit copy = {.wad = edit->wad, .map = edit->map};
    for (int32_t lump = 0; lump < STORED_LUMP_COUNT; lump++)
        if (edit->lumps[lump].data)
            buffer_append(&copy.lumps[lump], edit->lumps[lump].data, edit->lumps[lump].size);
    return copy;
}

void map_edit_free(MapEdit *edit) {
    for (int32_t lump = 0; lump < STORED_LUMP_COUNT; lump++)
        buffer_free(&edit->lumps[lump]);
}
