/* The files that a port is to load for a finding's demo, and the small WAD that follows them. The search plays just
 * these, so the command in the text is the game that was tried. */
#ifndef PROOF_FINDING_PORT_FILES_H
#define PROOF_FINDING_PORT_FILES_H

#include "game/files.h"
#include "map/level.h"

/* What the user gave. All of it must outlive whatever is made from it. */
typedef struct {
    NamedFile file; /* a WAD or an archive */
    const Wad *wad; /* that file, open */
    const WadMap *map;
    NamedFile iwad; /* unused if the file is a whole game */
    const NamedFile *patches;
    int32_t patch_count;
    bool is_sample; /* one of the page's, which the user has no copy of and the small WAD does not need */
} MapSource;

typedef struct {
    LIST(NamedFile) files; /* the IWAD, then WADs and patches in load order */
    bool is_unpacked;      /* they come out of an archive */
    bool has_loose_lumps;  /* as a PK3 has, and they are left out */
    bool has_own_iwad;
    LIST(void *) blocks;
} PortFiles;

typedef LIST(MapThing) MapThings;

/* Free them either way. */
bool port_files_open(PortFiles *port, const MapSource *source, Error *error);
void port_files_free(PortFiles *port);

/* Replaces the content with the map's THINGS, in which that entry has the start's place and angle, and which the others
 * follow. */
void write_things(Buffer *lump, const MapSource *source, int32_t entry, MapThing start, const MapThings *added);
/* Replaces the content with a WAD of the map alone, with that in place of its THINGS. */
void write_small_wad(Buffer *wad, const MapSource *source, Bytes things);

#endif
