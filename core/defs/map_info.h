/* Reads what bears on play in a UMAPINFO lump: the order of maps, the screens between them, and boss actions. */
#ifndef DEFS_MAP_INFO_H
#define DEFS_MAP_INFO_H

#include "base/error.h"
#include "defs/edited.h"

/* The episode is 0 for Doom II's maps. */
typedef struct {
    int32_t episode, number;
} MapNumber;

/* When the last thing of the type dies, it uses a line of that type and tag. */
typedef struct {
    int32_t type, line_type, tag;
} BossAction;

typedef enum { ENDING_UNSAID, ENDING_DENIED, ENDING_PICTURE, ENDING_CAST, ENDING_USUAL } Ending;
enum { TEXT_UNSAID = -1, TEXT_CLEARED = -2 };

typedef struct {
    MapNumber map;
    struct {
        bool is_given;
        MapNumber map;
        int32_t text_length;
    } exits[2]; /* the normal one, then the secret one */
    Ending ending;
    bool skips_intermission; /* only before an ending */
    int32_t par_tics;
    bool has_own_bosses; /* in place of Doom's, even if the list is empty */
    LIST(BossAction) boss_actions;
} MapEntry;

/* Ready when zeroed. */
typedef LIST(MapEntry) MapInfo;

/* An entry replaces an earlier one for its map. Call it before edited_finish, as it may add a type. The error begins
 * with a line's number. */
bool map_info_read(MapInfo *info, Bytes lump, bool has_episodes, EditedDefs *edited, Error *error);
/* NULL if it has none. */
const MapEntry *map_info_find(const MapInfo *info, MapNumber map);
void map_info_free(MapInfo *info);

static inline bool is_last_map(MapNumber map) {
    return map.number == (map.episode ? 8 : 30);
}

#endif
