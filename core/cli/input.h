/* The one loader behind `run`, `export` and `render`: options and a script, scene or link become something to run. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/output.h"
#include "scene/scene.h"
#include "wad/wad.h"

enum { MOST_PATCHES = 8 };

typedef struct {
    const char *wad, *map, *rules, *skill, *iwad;
    const char *dehacked[MOST_PATCHES]; /* NULL after the last */
    bool fast, repair;
    Buffer overrides; /* every --set, separated by spaces */
} InputOptions;

/* For a command's help. */
#define INPUT_OPTIONS_HELP                                                                                             \
    "  --wad FILE         the WAD that holds the map, for a script or a scene with a `map` statement\n"                \
    "  --map NAME         the map, such as MAP01 or E1M1\n"                                                            \
    "  --rules RULES      vanilla, boom, mbf or mbf21, with any +switches (default: the scene's, or vanilla)\n"        \
    "  --skill 1-5        (default: the scene's, or 4)\n"                                                              \
    "  --fast             fast projectiles\n"                                                                          \
    "  --iwad FILE        the game that supplies textures (default: the installed Freedoom)\n"                         \
    "  --dehacked FILE    a patch that changes the sizes and flags of things; may be repeated\n"                       \
    "  --repair           runs a script on a map that the engine would refuse, or that is in a ZIP or PK3\n"           \
    "  --set NAME=VALUE   replaces one of a scene's `let` values; may be repeated\n"

typedef struct {
    const Level *level;
    const Blockmap *blockmap;
    Settings settings;
    const Script *script; /* empty if there was no source */
    const Scene *scene;   /* NULL unless the source was a scene or a link */
    struct InputStorage *storage;
    const Wad *wad; /* the one that holds the map, or NULL */
    InputPaths paths;
} Input;

/* As read_options, with the options above added to the command's own (which may be none). `options` must be zeroed. */
int input_read_options(int count, char **words, InputOptions *options, const Option *own, int own_count);
/* The source is a script or scene file, `-`, a link, or NULL for a map alone. Complains and returns false on bad
 * input. Close the input either way; that also releases the options' memory. */
bool input_open(Input *input, InputOptions *options, const char *source);
void input_close(Input *input);

#endif
