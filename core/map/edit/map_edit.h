/* Changes to a map, made in copies of its own lumps, so that whatever is not changed keeps its bytes. */
#ifndef MAP_EDIT_MAP_EDIT_H
#define MAP_EDIT_MAP_EDIT_H

#include "map/level.h"
#include "wad/rewrite.h"

/* Ready once it has a Wad and one of its maps. */
typedef struct {
    const Wad *wad;
    const WadMap *map;
    Buffer lumps[STORED_LUMP_COUNT]; /* without data until they are changed */
} MapEdit;

/* Where a record keeps each of its 16-bit fields. */
enum { AT_THING_X = 0, AT_THING_Y = 2, AT_THING_ANGLE = 4, AT_THING_TYPE = 6, AT_THING_OPTIONS = 8 };
enum { AT_LINE_START = 0, AT_LINE_END = 2, AT_LINE_FLAGS = 4, AT_LINE_TYPE = 6, AT_LINE_SIDES = 10 };
enum { AT_SIDE_X_OFFSET = 0, AT_VERTEX_X = 0, AT_VERTEX_Y = 2, AT_SECTOR_CEILING = 2 };

/* As it is now. Empty if the map lacks it. */
Bytes map_edit_bytes(const MapEdit *edit, int32_t lump);
/* The copy to change, of a lump that the map has. */
Buffer *map_edit_lump(MapEdit *edit, MapLump lump);

/* These are for things, linedefs, sidedefs, vertices and sectors, and for records that exist. */
int32_t map_edit_count(const MapEdit *edit, MapLump lump);
uint16_t map_edit_get(const MapEdit *edit, MapLump lump, int32_t record, int32_t field);
void map_edit_set(MapEdit *edit, MapLump lump, int32_t record, int32_t field, int32_t value);
/* Appends a copy of a record, and returns its number. */
int32_t map_edit_repeat(MapEdit *edit, MapLump lump, int32_t record);

/* The Wad as it would be, in which edit->map is the changed map. It lasts until the next change. Free it with
 * wad_free. */
Wad map_edit_view(const MapEdit *edit);
/* Brings a level of the unchanged map up to date, far faster than loading it again. Only for changes to the fields of
 * things, to lines' flags and to ceilings. */
void map_edit_update(const MapEdit *edit, Level *level);

typedef LIST(LumpChange) LumpChanges;
/* Appends what file_rewrite needs, which points into the edit. */
void map_edit_list(const MapEdit *edit, LumpChanges *changes);
MapEdit map_edit_copy(const MapEdit *edit);
void map_edit_free(MapEdit *edit);

#endif
