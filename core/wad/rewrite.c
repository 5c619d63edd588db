#include "wad/rewrite.h"

#include "wad/archive.h"
#include "wad/little_endian.h"
#include "wad/zip_replace.h"

const Lump *stored_lump(const Wad *wad, const WadMap *map, int32_t lump) {
    static const char *const names[] = {"GL_VERT", "GL_SEGS", "GL_SSECT"};
    if (lump < MAP_LUMP_COUNT)
        return wad_map_lump(wad, map, lump);
    /* They follow the map in this order, behind a marker of their own. */
    int32_t distance = map->lump_count + 1 + lump - LUMP_GL_VERT;
    if ((uint32_t)(map->home.first_entry + distance) >= read_u32(map->home.wad.data + 4))
        return NULL;
    const Lump *found = &wad->lumps.items[map->first_lump + distance];
    return lump_name_is(found->name, names[lump - LUMP_GL_VERT]) ? found : NULL;
}

static bool overlap(uint64_t start, uint64_t size, uint64_t other_start, uint64_t other_size) {
    return size && other_size && start < other_start + other_size && other_start < start + size;
}

/* Packers such as wadptr store equal lumps once. */
static bool shares_bytes(Bytes wad, uint32_t entry) {
    uint32_t count = read_u32(wad.data + 4), directory = read_u32(wad.data + 8);
    const uint8_t *entries = wad.data + directory, *own = entries + (size_t)entry * WAD_ENTRY_SIZE;
    uint32_t start = read_u32(own), size = read_u32(own + 4);
    bool shares = start < WAD_HEADER_SIZE || overlap(start, size, directory, (uint64_t)count * WAD_ENTRY_SIZE);
    for (const uint8_t *other = entries; other < entries + (size_t)count * WAD_ENTRY_SIZE; other += WAD_ENTRY_SIZE)
        shares |= other != own && overlap(start, size, read_u32(other), read_u32(other + 4));
    return shares;
}

static void replace_lump(Buffer *wad, uint32_t entry, Bytes bytes) {
    Bytes file = buffer_bytes(wad);
    size_t at = read_u32(file.data + 8) + (size_t)entry * WAD_ENTRY_SIZE;
    uint32_t start = read_u32(file.data + at), size = read_u32(file.data + at + 4);
    if (size == bytes.size && bytes_hold(file, start, size) && !shares_bytes(file, entry)) {
        memcpy(wad->data + start, bytes.data, size);
        return;
    }
    store_32(wad->data + at, (uint32_t)wad->size);
    store_32(wad->data + at + 4, (uint32_t)bytes.size);
    buffer_append(wad, bytes.data, bytes.size);
}

/* Puts a WAD in its place among the archives, from the one at that depth inwards. */
static bool put_back(Buffer *file, const MapHome *home, int32_t depth, Bytes wad, Error *error) {
    if (!depth) {
        buffer_clear(file);
        buffer_append(file, wad.data, wad.size);
        return true;
    }
    Buffer member = {0};
    int32_t number = home->members[depth - 1];
    bool is_done = (depth == 1 || zip_extract(buffer_bytes(file), number, &member, error)) &&
                   put_back(&member, home, depth - 1, wad, error) &&
                   zip_replace(file, number, buffer_bytes(&member), error);
    buffer_free(&member);
    return is_done;
}

static int32_t index_of_lump(const Wad *wad, const LumpChange *change) {
    return (int32_t)(stored_lump(wad, &wad->maps.items[change->map], change->lump) - wad->lumps.items);
}

static bool reads_back(Bytes file, const Wad *old, const LumpChange *changes, int32_t count, Error *error) {
    Lump *meant = duplicate(old->lumps.items, (size_t)old->lumps.count, sizeof *meant);
    for (int32_t i = 0; i < count; i++)
        meant[index_of_lump(old, &changes[i])].bytes = changes[i].bytes;
    Wad written;
    bool is_right = archive_open(&written, file, error);
    if (is_right && (written.lumps.count != old->lumps.count || written.maps.count != old->maps.count))
        is_right = fail(error, "its directory is laid out so that it cannot be changed safely");
    for (int32_t i = 0; is_right && i < old->lumps.count; i++) {
        Bytes bytes = written.lumps.items[i].bytes;
        if (bytes.size != meant[i].bytes.size || memcmp(bytes.data, meant[i].bytes.data, bytes.size) != 0)
            is_right = fail(error, "its lump %s lies over its directory or past its end, and would be changed too",
                            lump_name_printable(meant[i].name).text);
    }
    wad_free(&written);
    free(meant);
    return is_right;
}

bool file_rewrite(Buffer *out, Bytes file, const Wad *wad, const LumpChange *changes, int32_t count, Error *error) {
    buffer_append(out, file.data, file.size);
    bool is_fine = true;
    for (int32_t next = 0; is_fine && next < count;) {
        const MapHome *home = &wad->maps.items[changes[next].map].home;
        Buffer changed = {0};
        buffer_append(&changed, home->wad.data, home->wad.size);
        for (; next < count && wad->maps.items[changes[next].map].home.wad.data == home->wad.data; next++) {
            const WadMap *map = &wad->maps.items[changes[next].map];
            int32_t entry = map->home.first_entry + index_of_lump(wad, &changes[next]) - map->first_lump;
            replace_lump(&changed, (uint32_t)entry, changes[next].bytes);
        }
        is_fine = put_back(out, home, home->depth, buffer_bytes(&changed), error);
        buffer_free(&changed);
    }
    return is_fine && reads_back(buffer_bytes(out), wad, changes, count, error);
}
