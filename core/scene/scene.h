/* Scenes: a small text that compiles to a real map, its settings and a script (docs/scenes.md). */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "script/script.h"

enum {
    FIRST_SCENE_VERSION = 1,
    SCENE_VERSION_WITH_BOOM_TYPES = 2,
    SCENE_NUMBER_ONE = 1000000, /* a scene's numbers are exact millionths */
    MAX_SCENE_KILOBYTES = 256,
    MAX_SCENE_TICS = 21000,
    MAX_SCENE_COMMANDS = 8192,
};

/* Every Word below is lower case, except the title, and lasts as long as the scene. */
typedef struct {
    Word name;           /* empty for a linedef that no `line` names; the pieces of a named line share its name */
    int32_t source_line; /* for an unnamed linedef, that of the shape whose edge it is */
} ScenePart;
typedef LIST(ScenePart) SceneParts;

typedef struct {
    ScenePart part;
    Word word; /* empty if the value is a number */
    int64_t millionths;
} SceneValue;

/* Where a command of the script came from. */
typedef struct {
    ScenePart
        part; /* its `at` statement (line 0 for a wait), and the name given with `as` to the first thing it makes */
    int32_t tic;
} SceneCommand;

typedef struct {
    /* From scene_parse. The caller may change the settings and the shift before compiling. */
    int32_t version;
    Word title;
    Settings settings;
    int32_t shift_x, shift_y;
    LumpName map; /* empty unless the scene has a `map` statement */
    Word map_hash;
    LIST(SceneValue) values; /* with overrides applied */
    int32_t end_tic;
    Buffer flat_text; /* the same scene, line for line, with no `let`, `if` or expression */

    /* Compiling plays part of some timelines. The caller may set this to hear that, and to abandon it if it is slow. */
    Listener rehearsal_listener;

    /* From scene_compile. Start it with world_create(scene.level, scene.blockmap, scene.settings). */
    const Level *level;
    const Blockmap *blockmap;
    SceneParts sectors, lines, things; /* by number; empty for a `map` scene */
    Buffer script_text;
    Script script;
    LIST(SceneCommand) commands; /* parallel to script.commands */

    struct Draft *draft;
} Scene;

/* Reads the text, which is copied. `overrides` (may be NULL) replaces `let` values: "wall=81 kind=imp".
 * The Scene may be moved by assignment. Free it whether or not this succeeds. */
bool scene_parse(Scene *scene, Bytes text, const char *overrides, Error *error);
/* Call once, after scene_parse. `map` is the level that a `map` statement names, which must outlive the scene; other
 * scenes ignore it. Comparing it with map_hash is left to the caller. */
bool scene_compile(Scene *scene, const Level *map, Error *error);
void scene_free(Scene *scene);

/* A compiled scene's blockmap at another shift, with its other `blockmap` statements applied. The caller frees it. */
void scene_build_blockmap(const Scene *scene, int32_t shift_x, int32_t shift_y, Blockmap *blockmap);
/* Whether at this shift it would run on a loaded map's own blockmap, not a rebuilt one. */
bool scene_keeps_blockmap(const Scene *scene, int32_t shift_x, int32_t shift_y);
/* The point of each `blockmap order at`, in turn. False after the last. */
bool scene_ordered_spot(const Scene *scene, int32_t index, Point *spot);
/* The first part of that name, or NONE. */
int32_t scene_find(const SceneParts *parts, Word name);
static inline bool scene_has_boom_types(const Scene *scene) {
    return !IS_SMALL_BUILD && scene->version >= SCENE_VERSION_WITH_BOOM_TYPES;
}

/* The shortest exact decimal. */
void scene_print_number(Buffer *out, int64_t millionths);
/* Whether the first word is `scene`, which no script begins with. */
bool text_is_scene(Bytes text);

#endif
