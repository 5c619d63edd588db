/* The layout of a WAD and of a map in Doom's format, for the reader and the writer. */
#ifndef WAD_MAP_FORMAT_H
#define WAD_MAP_FORMAT_H

typedef enum {
    LUMP_THINGS,
    LUMP_LINEDEFS,
    LUMP_SIDEDEFS,
    LUMP_VERTEXES,
    LUMP_SEGS,
    LUMP_SSECTORS,
    LUMP_NODES,
    LUMP_SECTORS,
    LUMP_REJECT,
    LUMP_BLOCKMAP,
    MAP_LUMP_COUNT
} MapLump;

static const char map_lump_names[MAP_LUMP_COUNT][9] = {"THINGS",   "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",
                                                       "SSECTORS", "NODES",    "SECTORS",  "REJECT",   "BLOCKMAP"};

enum {
    WAD_HEADER_SIZE = 12,
    WAD_ENTRY_SIZE = 16,
    THING_SIZE = 10,
    LINEDEF_SIZE = 14,
    SIDEDEF_SIZE = 30,
    VERTEX_SIZE = 4,
    SECTOR_SIZE = 26,

    NO_INDEX = 0xffff,
    SUBSECTOR_BIT = 0x8000,
    BLOCKMAP_HEADER_WORDS = 4,
    BLOCKMAP_WORD_LIMIT = 0x10000, /* from here on, the engine ignores the lump and builds its own */
};

#endif
