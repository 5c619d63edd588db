/* A map under examination: what is known about it so far, and the worlds in which it is tried. */
#ifndef CHECK_SEARCH_MAP_SEARCH_H
#define CHECK_SEARCH_MAP_SEARCH_H

#include "base/index_list.h"
#include "check/definitions.h"
#include "map/load.h"
#include "script/runner.h"

typedef struct {
    Engine engine;
    Skills skills; /* they all play alike; the first is the one played */
} Mode;

/* What one trigger does to one sector, from a fresh level. */
typedef struct {
    int32_t trigger, sector;
    Fixed floor, ceiling; /* when all is over */
    Fixed lowest_floor;   /* on the way */
} SectorMove;

typedef enum {
    TRIGGER_DOOM,
    TRIGGER_BOOM,
    TRIGGER_TIMED_DOORS,
    TRIGGER_TELEPORT,
    TRIGGER_BOOM_TELEPORT, /* played as `place` */
    TRIGGER_LINE_TELEPORT, /* the same */
    TRIGGER_BOSS,          /* the death of the last thing of a type */
    TRIGGER_CONVEYORS,     /* all of them, with the winds and currents: they run from the start */
} TriggerKind;

/* It stands for all the lines that have one type and act on the same sectors. */
typedef struct {
    TriggerKind kind;
    int32_t line;                   /* the first, or NONE */
    Engine first_engine;            /* in which it works */
    int32_t first_line, line_count; /* in MapSearch.trigger_lines */
    bool was_tried;
    /* By family_of: it moves hundreds of sectors, or much of the map, as a line with tag 0 does in vanilla. It is tried
     * in full from a fresh level, but is too dear to combine with anything else. */
    bool sprawls[2];
    int32_t boss; /* a type, for TRIGGER_BOSS */
} Trigger;

/* All that a sector was seen to do. */
typedef struct {
    Fixed lowest_floor, highest_floor, highest_ceiling;
    bool floor_moves, ceiling_moves;
    bool is_walked; /* the player may well get there */
    bool is_conveyor;
} SectorFacts;

/* A shot at one long line met the fault of another first. */
typedef struct {
    int32_t line, by;
} HiddenLine;

typedef struct {
    World *start;
    Runner runner;
} TrialWorlds;

/* Kept for the searches that try fixes, one at a time. */
typedef struct {
    World *empty;
    TrialWorlds worlds;
    bool is_lent;
} SpareWorlds;

typedef struct MapSearch {
    Level *level;
    Level *mbf_level; /* the same one, unless MBF moves its vertices */
    const Definitions *definitions;
    const Defs *defs; /* the laboratory of those */
    CheckOptions options;

    LIST(Mode) modes; /* by engine, then by skill */
    LIST(Trigger) triggers;
    IndexList trigger_lines;
    LIST(SectorMove) moves[2]; /* in vanilla, and from Boom on; each in order of trigger */
    SectorFacts *sectors;
    LIST(HiddenLine) hidden_lines;
    bool has_bad_exit_line; /* a line-to-line teleporter was seen to cause a bug */
    Untried untried[UNTRIED_KIND_COUNT];

    bool is_unpatched; /* for a while, trials have only the things of the reference engine */
    TrialWorlds worlds[2][ENGINE_COUNT][SKILL_COUNT + 1]; /* the first index is that */
    SpareWorlds spares[ENGINE_COUNT][SKILL_COUNT + 1];
    /* Its spares serve as this one's worlds; or NULL. The maps may differ only in things, line flags and ceilings. */
    struct MapSearch *lender;
    struct Trial *trial;

    int64_t work_left;
    int32_t longest_list; /* in the blockmap */
    int64_t *costs;       /* of clipping every thing in the blocks south-west of each block corner */
    int32_t *line_marks, line_mark;
    IndexList crossed; /* the result of lines_under */
} MapSearch;

/* The levels and definitions must outlive the search, which changes them only for a while. The options need a target.
 */
void search_open(MapSearch *search, Level *level, Level *mbf_level, const Definitions *definitions,
                 const LoadReport *load, const CheckOptions *options);
/* Takes over what was learnt about a map with the same sectors and triggers. */
void search_inherit(MapSearch *search, const MapSearch *earlier);
void search_close(MapSearch *search);

/* Reports that part of a stage of the work is done. Stages are spans of 0 to PROGRESS_DONE. */
static inline void search_progress(const MapSearch *search, int32_t from, int32_t to, int32_t done, int32_t total) {
    if (search->options.on_progress)
        search->options.on_progress(search->options.context, from + (int32_t)((int64_t)(to - from) * done / total));
}

/* Pays for work about to be done. Once it has returned false, it always does. */
static inline bool spend(MapSearch *search, int64_t work) {
    search->work_left -= work;
    return search->work_left > 0;
}

static inline bool is_exhausted(const MapSearch *search) {
    return search->work_left <= 0;
}

/* An index into MapSearch.moves. */
static inline int32_t family_of(Engine engine) {
    return engine != ENGINE_VANILLA;
}

static inline bool sprawls(const MapSearch *search, int32_t trigger, Engine engine) {
    return trigger != NONE && search->triggers.items[trigger].sprawls[family_of(engine)];
}

static inline Point map_thing_place(const Level *level, int32_t thing) {
    return (Point){from_units(level->things.items[thing].x), from_units(level->things.items[thing].y)};
}

static inline bool is_multiplayer_only(const Level *level, int32_t thing) {
    const MapThing *entry = &level->things.items[thing];
    return entry->options & OPTION_MULTIPLAYER && entry->type != FIRST_PLAYER_START;
}

/* The option that a thing needs to appear on a skill. */
static inline uint16_t option_of_skill(int32_t skill) {
    return skill <= 2 ? OPTION_EASY : skill == 3 ? OPTION_MEDIUM : OPTION_HARD;
}

#endif
