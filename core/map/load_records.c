/* The five lumps that a mapper draws. */
#include "map/finish.h"
#include "map/loader.h"
#include "wad/little_endian.h"
#include "wad/map_limits.h"

/* The first record with some fault, and how many have it. */
typedef struct {
    int32_t first, count;
} Tally;

static void tally(Tally *tally, int32_t index) {
    if (!tally->count++)
        tally->first = index;
}

static bool check_counts(const Loader *loader) {
    static const struct {
        MapLump lump;
        int32_t size, least, most;
        const char *what;
    } kinds[] = {
        {LUMP_LINEDEFS, LINEDEF_SIZE, 1, MAX_MAP_RECORDS, "linedefs"},
        {LUMP_SECTORS, SECTOR_SIZE, 1, MAX_MAP_RECORDS, "sectors"},
        {LUMP_SIDEDEFS, SIDEDEF_SIZE, 1, MAX_MAP_RECORDS, "sidedefs"},
        {LUMP_VERTEXES, VERTEX_SIZE, 1, MAX_NODE_RECORDS, "vertices"},
        {LUMP_THINGS, THING_SIZE, 0, MAX_MAP_THINGS, "things"},
    };
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        int32_t count = (int32_t)(loader_bytes(loader, kinds[i].lump).size / (size_t)kinds[i].size);
        if (count < kinds[i].least)
            return fail(loader->error, "it has no %s", kinds[i].what);
        if (count > kinds[i].most)
            return fail(loader->error, "it has %d %s; the limit is %d", count, kinds[i].what, kinds[i].most);
    }
    return true;
}

/* Gives a list one zeroed item for each record of a lump, and yields the first record. */
#define OPEN_RECORDS(list, bytes, record_size)                                                                         \
    ((list).capacity = (list).count = (int32_t)((bytes).size / (record_size)),                                         \
     (list).items = allocate((size_t)(list).count, sizeof *(list).items), (bytes).data)

static LumpName read_name(const uint8_t *at) {
    return lump_name((const char *)at);
}

static void read_things(Level *level, Bytes lump) {
    const uint8_t *at = OPEN_RECORDS(level->things, lump, THING_SIZE);
    for (int32_t i = 0; i < level->things.count; i++, at += THING_SIZE)
        level->things.items[i] =
            (MapThing){read_i16(at), read_i16(at + 2), read_i16(at + 4), read_u16(at + 6), read_u16(at + 8)};
}

static void read_vertices(Level *level, Bytes lump) {
    const uint8_t *at = OPEN_RECORDS(level->vertices, lump, VERTEX_SIZE);
    for (int32_t i = 0; i < level->vertices.count; i++, at += VERTEX_SIZE)
        level->vertices.items[i] = (Point){read_units(at), read_units(at + 2)};
}

static void read_sectors(Level *level, Bytes lump) {
    const uint8_t *at = OPEN_RECORDS(level->sectors, lump, SECTOR_SIZE);
    for (int32_t i = 0; i < level->sectors.count; i++, at += SECTOR_SIZE)
        level->sectors.items[i] = (Sector){.floor = read_units(at),
                                           .ceiling = read_units(at + 2),
                                           .floor_flat = read_name(at + 4),
                                           .ceiling_flat = read_name(at + 12),
                                           .light = read_i16(at + 20),
                                           .special = read_i16(at + 22),
                                           .tag = read_i16(at + 24)};
}

static void read_sides(Loader *loader, Bytes lump) {
    Level *level = loader->level;
    Tally strays = {0};
    const uint8_t *at = OPEN_RECORDS(level->sides, lump, SIDEDEF_SIZE);
    for (int32_t i = 0; i < level->sides.count; i++, at += SIDEDEF_SIZE) {
        int32_t sector = read_u16(at + 28);
        if (sector >= level->sectors.count) {
            tally(&strays, i);
            sector = 0;
        }
        level->sides.items[i] = (Sidedef){.x_offset = read_i16(at),
                                          .y_offset = read_i16(at + 2),
                                          .upper = read_name(at + 4),
                                          .lower = read_name(at + 12),
                                          .middle = read_name(at + 20),
                                          .sector = sector};
    }
    if (strays.count)
        loader_note(loader, NOTE_SIDES_REPAIRED,
                    "sidedef %d names a missing sector (%d in all); sector 0 is used, as in ports", strays.first,
                    strays.count);
}

typedef struct {
    Tally no_vertex, no_front, no_back;
} LineFaults;

static void repair_line(const Level *level, int32_t index, LineFaults *faults) {
    Line *line = &level->lines.items[index];
    if (greater(line->vertices[0], line->vertices[1]) >= level->vertices.count) {
        int32_t kept = lesser(line->vertices[0], line->vertices[1]);
        line->vertices[0] = line->vertices[1] = kept < level->vertices.count ? kept : 0;
        tally(&faults->no_vertex, index);
    }
    if (line->sides[SIDE_FRONT] >= level->sides.count) {
        line->sides[SIDE_FRONT] = 0;
        tally(&faults->no_front, index);
    }
    if (line->sides[SIDE_BACK] >= level->sides.count) {
        if (line->sides[SIDE_BACK] != NO_INDEX || line->flags & LINE_TWO_SIDED)
            tally(&faults->no_back, index);
        line->sides[SIDE_BACK] = NONE;
    }
}

static bool tolerates_lines(Loader *loader, Tally lines, const char *lack, const char *remedy) {
    return !lines.count || loader_tolerates(loader, NOTE_SIDES_REPAIRED, remedy, "linedef %d lacks %s (%d in all)",
                                            lines.first, lack, lines.count);
}

static bool read_lines(Loader *loader, Bytes lump) {
    Level *level = loader->level;
    LineFaults faults = {0};
    const uint8_t *at = OPEN_RECORDS(level->lines, lump, LINEDEF_SIZE);
    for (int32_t i = 0; i < level->lines.count; i++, at += LINEDEF_SIZE) {
        level->lines.items[i] = (Line){.vertices = {read_u16(at), read_u16(at + 2)},
                                       .flags = read_u16(at + 4),
                                       .special = read_u16(at + 6),
                                       .tag = read_i16(at + 8),
                                       .sides = {read_u16(at + 10), read_u16(at + 12)}};
        repair_line(level, i, &faults);
    }
    if (faults.no_back.count)
        loader_note(loader, NOTE_SIDES_REPAIRED,
                    "linedef %d lacks the back side that it claims (%d in all); it is one-sided, as in ports",
                    faults.no_back.first, faults.no_back.count);
    return tolerates_lines(loader, faults.no_vertex, "a vertex", "it is given no length") &&
           tolerates_lines(loader, faults.no_front, "a front side", "sidedef 0 is used, as in ports");
}

bool load_records(Loader *loader) {
    if (!check_counts(loader))
        return false;
    read_things(loader->level, loader_bytes(loader, LUMP_THINGS));
    read_vertices(loader->level, loader_bytes(loader, LUMP_VERTEXES));
    read_sectors(loader->level, loader_bytes(loader, LUMP_SECTORS));
    read_sides(loader, loader_bytes(loader, LUMP_SIDEDEFS));
    if (!read_lines(loader, loader_bytes(loader, LUMP_LINEDEFS)))
        return false;
    level_finish(loader->level);
    return true;
}
