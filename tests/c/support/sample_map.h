/* Small maps, WADs and archives for tests and fuzzers to build on. It does not use cmocka. */
#ifndef SUPPORT_SAMPLE_MAP_H
#define SUPPORT_SAMPLE_MAP_H

#include "map/level.h"
#include "wad/map_format.h"
#include "wad/wad.h"

/* Joins corners, given in whole units, into a closed shape. Clockwise, its fronts face inward. Adds any sector that
 * it names; `back` may be NONE. */
void draw_shape(Level *level, const Point *corners, int count, int32_t front, int32_t back);
#define DRAW_SHAPE(level, front, back, ...)                                                                            \
    draw_shape(level, (Point[]){__VA_ARGS__}, COUNT_OF(((Point[]){__VA_ARGS__})), front, back)

enum { SAMPLE_LINES = 11, SAMPLE_SIDES = 14, SAMPLE_VERTICES = 11, SAMPLE_SWITCH = 1 };
/* A room with a three-sided lift, a slanted pillar, a player and three other things; with nodes and a blockmap. */
void sample_level(Level *level);

/* A WAD taken apart, to be edited. Ready when zeroed. */
typedef struct {
    LumpName name;
    Buffer content;
} LooseLump;
typedef LIST(LooseLump) LooseLumps;

/* The sample as MAP01 and its ten lumps. */
LooseLumps sample_lumps(void);
Buffer *lumps_content(LooseLumps *lumps, const char *name);
Buffer *lumps_insert(LooseLumps *lumps, int32_t at, const char *name);
Buffer *lumps_add(LooseLumps *lumps, const char *name);
void lumps_remove(LooseLumps *lumps, const char *name);
/* Frees the lumps. */
Buffer lumps_to_wad(LooseLumps *lumps);
void set_word(Buffer *content, size_t byte, uint32_t value);

/* Rewrites the sample's tree as "xNd4", "XNOD", "XGLN", "XGL2" or "XGL3". Returns the lump that holds the nodes. */
Buffer *convert_nodes(LooseLumps *lumps, const char *magic);
/* Turns an X format into its Z form. */
void compress_nodes(Buffer *lump);

typedef struct {
    const char *path;
    Bytes content;
    bool is_stored;
} ZipInput;
Buffer make_zip(const ZipInput *inputs, int count);

#endif
