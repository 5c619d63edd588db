/* What `check`, `fix` and `prove` share: the options that say how to check, and checking a file's maps. */
#ifndef CLI_CHECKING_H
#define CLI_CHECKING_H

#include "check/check.h"
#include "cli/cli.h"

typedef struct {
    const char *map, *iwad; /* or NULL */
    TextList dehacked;
    int32_t jobs;
    CheckOptions options;
    struct CheckingStorage *storage;
} Checking;

/* For a command's help. */
#define CHECKING_OPTIONS_HELP                                                                                          \
    "  --map NAME         only this map, such as MAP01 or E1M1\n"                                                      \
    "  --rules ENGINE     the engine that the map is for: vanilla, boom, mbf or mbf21 (default: worked out\n"          \
    "                     from the map)\n"                                                                             \
    "  --skill 1-5        only this skill\n"                                                                           \
    "  --iwad FILE        the game that supplies textures (default: the installed Freedoom)\n"                         \
    "  --dehacked FILE    a patch that is played with the maps; may be repeated\n"                                     \
    "  --jobs N           how many maps to work on at once (default: one for each core)\n"

/* As read_options, with the options above added to the command's own. `checking` must be zeroed, and closed either
 * way. */
int checking_read_options(int count, char **words, Checking *checking, const Option *own, int own_count);
void checking_close(Checking *checking);

/* Empty unless a patch with the same name lies beside the file, and none was given. */
Buffer remark_on_patch_beside(const Checking *checking, const char *path);

bool checking_wants(const Checking *checking, const WadMap *map);
/* As check_map, with the game's textures if the map needs them. Any thread may call it. */
Check *checking_check_map(const Checking *checking, const Wad *wad, const WadMap *map);

/* Gets the index of a map in the Wad, and its check, which is freed afterwards. */
typedef void (*CheckVisitor)(void *context, int32_t map, Check *check);
/* Checks the wanted maps, several at once, and shows progress on a terminal. `visit` is called on any thread and in
 * any order, so it should print nothing and write only to that map's own place. */
void checking_check_maps(const Checking *checking, const Wad *wad, CheckVisitor visit, void *context);

#endif
