/* What a game is played from: an IWAD, the WADs loaded over it, and DEHACKED patches. */
#ifndef GAME_FILES_H
#define GAME_FILES_H

#include "defs/dehacked.h"
#include "defs/map_info.h"
#include "defs/port_options.h"
#include "game/warnings.h"
#include "wad/wad.h"

/* The bytes are not copied. The name is for messages. */
typedef struct {
    const char *name;
    Bytes bytes;
} NamedFile;

typedef enum { EDITION_SHAREWARE, EDITION_REGISTERED, EDITION_ULTIMATE, EDITION_DOOM_2 } Edition;
typedef enum { CAMPAIGN_USUAL, CAMPAIGN_TNT, CAMPAIGN_PLUTONIA } Campaign;

typedef struct {
    Wad wad; /* every file's lumps and maps, in load order */
    Edition edition;
    Campaign campaign;
    bool has_secret_maps;
    NameTable flats;
    EditedDefs edited;
    MapInfo map_info;
    PortOptions port_options;
} GameFiles;

/* The first file is the IWAD. An error begins with the name of the file at fault. Free it whether or not this succeeds.
 */
bool game_files_open(GameFiles *files, const NamedFile *given, int32_t count, Warnings *warnings, Error *error);
void game_files_free(GameFiles *files);

#endif
