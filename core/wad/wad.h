/* A WAD's directory, and the maps in it. To accept ZIP and PK3 too, open the file with archive_open. */
#ifndef WAD_WAD_H
#define WAD_WAD_H

#include "base/error.h"
#include "wad/lump_name.h"
#include "wad/map_format.h"

typedef struct {
    LumpName name;
    Bytes bytes;
    bool is_cut;   /* the directory places it past the end of the file, so it is given as empty */
    bool is_loose; /* a file of its own in an archive */
} Lump;

typedef enum { FORMAT_DOOM, FORMAT_HEXEN, FORMAT_UDMF, FORMAT_DOOM_64 } MapFormat;

/* Where a map is stored, so that it can be written back. */
typedef struct {
    Bytes wad;                 /* unpacked */
    int32_t first_entry;       /* of its first lump, in that WAD's directory */
    int32_t depth, members[2]; /* its WAD's number in each archive around it, innermost first */
} MapHome;

typedef struct {
    LumpName name;                  /* printable ASCII */
    const char *source;             /* the path of its WAD inside an archive, safe to print; otherwise "" */
    MapFormat format;               /* a Heretic map has Doom's format: level_load tells them apart */
    int32_t first_lump, lump_count; /* those after the marker */
    int32_t read_by_position;       /* how many of the first are Doom's ten in order, though some are misnamed */
    bool is_replaced;               /* a later map of the same WAD has its name, and engines use that one */
    MapHome home;
} WadMap;

typedef struct {
    LIST(Lump) lumps;
    LIST(WadMap) maps;           /* in file order */
    LIST(const char *) left_out; /* "path: reason" for each archive inside the file that could not be opened */
    bool is_whole_game;          /* an IWAD with a palette, so it borrows nothing from another */
    LIST(void *) blocks;         /* memory that goes with it, such as an archive's unpacked files */
} Wad;

/* The file is not copied and must outlive the Wad. Free it whether or not this succeeds. */
bool wad_open(Wad *wad, Bytes file, Error *error);
/* Adds a file's lumps and maps to an open or zeroed Wad. */
bool wad_append(Wad *wad, Bytes file, const char *source, Error *error);
/* Moves one Wad's lumps, maps and memory to the end of another, which may be zeroed. */
void wad_merge(Wad *wad, Wad *later);
void wad_free(Wad *wad);

/* The last lump of that name, or NULL. The Wad may be NULL. */
const Lump *wad_find(const Wad *wad, const char *name);
/* The last map of that name in any letter case, or with a NULL name the first that is not replaced. Returns NULL with
 * an error that lists the maps there are. */
const WadMap *wad_find_map(const Wad *wad, const char *name, Error *error);
/* One of a map's own lumps, or NULL. */
const Lump *wad_map_lump(const Wad *wad, const WadMap *map, MapLump which);

/* The n of MAP01 to MAP99, else 0. */
int32_t map_number_of(LumpName name);
/* E1M1 to E9M9. Such maps are played with Doom's art, and the rest with Doom II's. */
bool map_is_episodic(LumpName name);

#endif
