/* A map as loaded: everything that play never changes. Worlds share one and only read it. */
#ifndef MAP_LEVEL_H
#define MAP_LEVEL_H

#include "base/memory.h"
#include "defs/port_options.h"
#include "math/geometry.h"
#include "wad/lump_name.h"

enum {
    LINE_IMPASSABLE = 1,
    LINE_BLOCKS_MONSTERS = 2,
    LINE_TWO_SIDED = 4, /* cleared on loading where there is no back side */
    LINE_UPPER_UNPEGGED = 8,
    LINE_LOWER_UNPEGGED = 16,
    LINE_SECRET = 32,
    LINE_BLOCKS_SOUND = 64,
    LINE_PASSES_USE = 512, /* Boom's */
    LINE_RESERVED = 2048,  /* an old editor set it with all the rest, so MBF21 then ignores the two below */
    LINE_BLOCKS_LAND_MONSTERS = 4096,
    LINE_BLOCKS_PLAYERS = 8192,
};

typedef struct {
    Box bounds;
    Ray ray;
    Point end;
    int32_t front, back; /* sectors; back may be NONE */
    int32_t sides[2];    /* by Side; the back one may be NONE */
    int32_t vertices[2];
    uint16_t flags;
    uint16_t special; /* as stored, Boom's types included */
    int16_t tag;
    bool rising; /* slanted, with dy / dx > 0 */
} Line;

typedef struct {
    int16_t x_offset, y_offset;
    LumpName upper, lower, middle;
    int32_t sector;
    int32_t lower_height, upper_height; /* of those textures in whole units, or one of the two below */
} Sidedef;
enum { TEXTURE_IS_FIRST = -1, TEXTURE_HEIGHT_UNKNOWN = -2 }; /* blank and unlisted names count as the first texture */

typedef struct {
    Fixed floor, ceiling;
    LumpName floor_flat, ceiling_flat;
    int16_t light, special, tag;
    bool has_sky;
    int32_t floor_texture;          /* the first sector with a floor flat of this name */
    int32_t first_line, line_count; /* in Level.sector_lines: in linedef order, each once */
    Box bounds;                     /* with the engine's quirk, so an unclosed sector's may be short */
} Sector;

enum {
    OPTION_EASY = 1,
    OPTION_MEDIUM = 2,
    OPTION_HARD = 4,
    OPTION_AMBUSH = 8,
    OPTION_MULTIPLAYER = 16,
    OPTION_NOT_IN_DEATHMATCH = 32,
    OPTION_NOT_IN_COOPERATIVE = 64,
    OPTION_FRIEND = 128,
    OPTION_RESERVED = 256,
};

enum { FIRST_PLAYER_START = 1, DEATHMATCH_START = 11 }; /* editor numbers */

typedef struct {
    int16_t x, y, angle;
    uint16_t type, options;
} MapThing;

typedef struct {
    int32_t vertices[2];
    int32_t line; /* NONE for a seg that only closes a subsector */
    Side side;
} Seg;

typedef struct {
    int32_t first_seg, seg_count;
    int32_t sector;
} Subsector;

typedef struct {
    Ray partition;
    int32_t children[2]; /* by Side: a node, or ~subsector */
} Node;

enum { BLOCK_UNITS = 128, BLOCK_SHIFT = FRACTION_BITS + 7, MAX_RADIUS = 32 * UNIT };

/* Block indices, inclusive. Empty when west > east or south > north. */
typedef struct {
    int32_t west, east, south, north;
} BlockRange;

/* A replaceable layer over the geometry. */
typedef struct {
    Fixed x, y; /* the origin */
    int32_t columns, rows;
    int32_t *starts; /* by row * columns + column: where that block's list begins in entries */
    /* Lists of lines, each ended by NONE. Reading from a start, or from one entry later as Boom does, meets only
     * lines that exist and then a NONE. */
    int32_t *entries;
    int32_t entry_count;
    BlockRange *blockboxes; /* by sector */
    bool is_engines_own;    /* built as the engine builds one, in place of a lump that it cannot use */
} Blockmap;

/* Speeds up level_sector_at and never changes its answer. */
typedef struct {
    Fixed x, y;
    uint32_t columns, rows, shift;
    int32_t *children; /* by cell: the deepest node or ~subsector that every point of the cell reaches */
} NodeGrid;

typedef struct {
    LumpName name;
    int32_t map_number; /* the n of MAPn, else 0 */
    bool is_episodic;   /* named ExMy, so Doom II's monsters do not spawn */

    LIST(Point) vertices;
    LIST(Line) lines;
    LIST(Sidedef) sides;
    LIST(Sector) sectors;
    LIST(MapThing) things;
    LIST(Seg) segs;
    LIST(Subsector) subsectors;
    LIST(Node) nodes; /* a tree whose root is the last; none if there is one subsector */
    IndexList sector_lines;
    Blockmap blockmap;
    NodeGrid node_grid; /* may be left zeroed */

    int32_t first_texture_height; /* whole units, or TEXTURE_HEIGHT_UNKNOWN */
    PortOptions options;          /* from its file's OPTIONS lump */
} Level;

void level_free(Level *level);

static inline int32_t block_column(const Blockmap *blockmap, Fixed x) {
    return sub(x, blockmap->x) >> BLOCK_SHIFT;
}

static inline int32_t block_row(const Blockmap *blockmap, Fixed y) {
    return sub(y, blockmap->y) >> BLOCK_SHIFT;
}

/* NONE off the grid. */
static inline int32_t block_index(const Blockmap *blockmap, int32_t column, int32_t row) {
    bool inside = (uint32_t)column < (uint32_t)blockmap->columns && (uint32_t)row < (uint32_t)blockmap->rows;
    return inside ? row * blockmap->columns + column : NONE;
}

/* The blocks under a box grown by a margin, cut to the grid. */
static inline BlockRange blocks_under(const Blockmap *blockmap, const Box *box, Fixed margin) {
    return (BlockRange){greater(block_column(blockmap, sub(box->west, margin)), 0),
                        lesser(block_column(blockmap, add(box->east, margin)), blockmap->columns - 1),
                        greater(block_row(blockmap, sub(box->south, margin)), 0),
                        lesser(block_row(blockmap, add(box->north, margin)), blockmap->rows - 1)};
}

/* The bounding-box test, then P_BoxOnLineSide. */
static inline bool box_crosses_line(const Box *box, const Line *line) {
    if (!boxes_overlap(box, &line->bounds))
        return false;
    if (!line->ray.dx || !line->ray.dy)
        return true;
    Fixed top_x = line->rising ? box->west : box->east, bottom_x = line->rising ? box->east : box->west;
    return side_of_line(&line->ray, top_x, box->north) != side_of_line(&line->ray, bottom_x, box->south);
}

#endif
