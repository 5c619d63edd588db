/* What the steps of level_load share. */
#ifndef MAP_LOADER_H
#define MAP_LOADER_H

#include "map/load.h"
#include "wad/map_format.h"

typedef struct {
    Level *level;
    LoadOptions options;
    const Lump *lumps[MAP_LUMP_COUNT]; /* NULL where missing or cut short */
    LoadReport *report;
    Error *error;
} Loader;

static inline Bytes loader_bytes(const Loader *loader, MapLump lump) {
    return loader->lumps[lump] ? loader->lumps[lump]->bytes : text_bytes("");
}

void loader_note(Loader *loader, LoadNoteKind kind, const char *format, ...) PRINTF_LIKE(3);
/* Something that the oracle refuses. A strict load fails with the fault; a lenient one notes it with its remedy and
 * goes on, which the result says. */
bool loader_tolerates(Loader *loader, LoadNoteKind kind, const char *remedy, const char *fault_format, ...)
    PRINTF_LIKE(4);

/* The steps, in order. */
bool load_records(Loader *loader);
bool load_blockmap(Loader *loader);
bool load_nodes(Loader *loader);
void load_mbf_vertices(Loader *loader);

/* Reads the stored tree in whichever format it has. The error is about the tree alone. */
bool read_nodes(Loader *loader, Error *error);
/* The blockmap that Boom's descendants build when the lump is empty or too large. */
void blockmap_build_as_ports(Blockmap *blockmap, const Level *level);
bool level_is_for_heretic(const Level *level);

#endif
