/* A scene between its text and its map: every statement read, no name resolved. Private to this folder. */
#ifndef SCENE_DRAFT_H
#define SCENE_DRAFT_H

#include "map/build/blockmap.h"
#include "scene/scene.h"

enum {
    MAX_WORD_SIZE = 200, /* repeats and `$NAME` copy a word many times */
    MAX_TITLE_SIZE = 1000,
    MAX_VALUES = 512,
    MAX_SHAPES = 512,
    MAX_SCENE_THINGS = 2048,
    MAX_SEGMENTS = 4096, /* edges and named lines, after cutting where they meet */
    MAX_ORDERED_LINES = 512,
    MAX_MAP_SPAN = 32000, /* so that a distance, with any shift, fits 16.16 */
};

/* A place in whole units. */
typedef struct {
    int32_t x, y;
} Spot;
typedef LIST(Spot) Spots;

/* A stretch of one of the draft's lists. */
typedef struct {
    int32_t first, count;
} Span;

/* A name or a keyword; if that is empty, a number. */
typedef struct {
    Word word;
    int64_t millionths;
} Argument;

typedef struct {
    int32_t sector; /* NONE for the void */
    int32_t source_line;
    Span corners;
} Shape;

typedef struct {
    Spot from, to;
    int32_t flags, special;
    Span tagged; /* sectors, in references */
} NamedLine;

typedef struct {
    int32_t source_line;
    bool in_one_block;
    Spot spot;
    Span lines; /* in references */
} LineOrder;

typedef struct {
    ScenePart part;            /* named by `as` */
    int32_t tic, every, times; /* times is 0 for "until the end" */
    int32_t walk_tics;
    int32_t pace_steps; /* 0 unless it is a `pace` */
    int32_t done;       /* how often it has been written to the script */
    CommandKind kind;
    int32_t argument_count;
    Argument arguments[MAX_COMMAND_ARGUMENTS];
    Span statement; /* in the scene's flat_text */
} Action;

typedef struct Draft {
    Buffer text, lower_text;
    Level level; /* holds the sectors and things from the start */
    Blockmap blockmap;
    BlockmapPlan plan;
    bool changes_blockmap;

    LIST(Shape) shapes;
    Spots corners;
    Spots pins;     /* where lines are split even if they run straight on */
    Spots vertices; /* of `vertex` statements */
    LIST(NamedLine) lines;
    SceneParts line_names; /* parallel to lines */
    LIST(LineOrder) orders;
    LIST(Argument) references;
    LIST(Action) actions;
    IndexList ordered; /* the linedefs of every order in turn, each order ended by NONE */
} Draft;

/* The stages of scene_compile, each in the file of its last word. */
bool scene_build_map(Scene *scene, Error *error);
void scene_choose_textures(Level *level, bool has_boom_types);
bool scene_write_timeline(Scene *scene, Error *error);

/* The number of a sector, line or thing that was given by name or number. */
bool scene_resolve(const SceneParts *parts, const char *kind, Argument reference, int32_t count, int32_t *index,
                   Error *error);

static inline bool spots_equal(Spot a, Spot b) {
    return a.x == b.x && a.y == b.y;
}

/* Positive if the way from a through b turns left to reach c; 0 if they are in a row. */
static inline int64_t turn_of(Spot a, Spot b, Spot c) {
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

/* Grows as c moves in the direction from a to b. */
static inline int64_t progress_of(Spot a, Spot b, Spot c) {
    return (int64_t)(b.x - a.x) * (c.x - a.x) + (int64_t)(b.y - a.y) * (c.y - a.y);
}

static inline bool lies_between(Spot a, Spot b, Spot c) {
    return !turn_of(a, b, c) && progress_of(c, a, b) < 0;
}

/* The divisor must be positive. */
static inline int64_t divide_down(int64_t dividend, int64_t divisor) {
    return dividend / divisor - (dividend % divisor < 0);
}

#endif
