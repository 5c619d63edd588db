/* Opens whatever a mapper brings: a WAD, a ZIP of WADs, or a PK3. */
#ifndef WAD_ARCHIVE_H
#define WAD_ARCHIVE_H

#include "base/words.h"
#include "wad/wad.h"

/* As wad_open, but an archive is read as one Wad: the lumps and maps of each WAD in it, each .deh or .bex file as a
 * DEHACKED lump, and the loose lumps that matter to maps (COMPLVL, TEXTURE1 and the like). A PK3's maps/NAME.wad gives
 * its map that name. An archive in it that cannot be opened is named in `left_out`. Free the Wad whether or not this
 * succeeds. */
bool archive_open(Wad *wad, Bytes file, Error *error);
bool file_is_archive(Bytes file);
/* Whether a member, once unpacked, is a WAD or a patch to name on a port's command line. A PK3's maps are not. */
bool port_can_load(Word member);

/* A WAD or an archive, as against a loose patch. */
static inline bool file_holds_lumps(Bytes file) {
    return file_is_archive(file) || (file.size >= 4 && !memcmp(file.data + 1, "WAD", 3));
}

#endif
