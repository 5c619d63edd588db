/* What the checker found in one map (docs/checker.md). */
#ifndef CHECK_REPORT_REPORT_H
#define CHECK_REPORT_REPORT_H

#include "map/level.h"
#include "sim/rules.h"

enum { REPORT_VERSION = 1, SKILL_COUNT = 5 };

typedef enum { ENGINE_VANILLA, ENGINE_BOOM, ENGINE_MBF, ENGINE_MBF21, ENGINE_COUNT } Engine;
typedef enum { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR, SEVERITY_COUNT } Severity;

typedef enum {
    FINDING_BLOCKED,
    FINDING_SNAP,
    FINDING_LEFT_HANGING,
    FINDING_FLICKER,
    FINDING_BARRIER,
    FINDING_LOST_WALL,
    FINDING_FIREBALL,
    FINDING_STUCK,
    FINDING_STUCK_ON_LEDGE,
    FINDING_KIND_COUNT
} FindingKind;

/* What the player cannot reach while a finding stands, least first. */
typedef enum { IMPACT_NONE, IMPACT_ITEMS, IMPACT_KILLS, IMPACT_SECRET, IMPACT_KEY, IMPACT_EXIT, IMPACT_COUNT } Impact;

/* In order of remoteness. */
typedef enum { NOT_LATENT, LATENT_BY_ORDER, LATENT_BY_ORIGIN, LATENT_IN_MULTIPLAYER, LATENCY_COUNT } Latency;

extern const char *const engine_names[ENGINE_COUNT];
extern const char *const engine_titles[ENGINE_COUNT];
extern const Rules engine_rules[ENGINE_COUNT];
extern const char *const severity_names[SEVERITY_COUNT];
extern const char *const impact_names[IMPACT_COUNT]; /* NULL for none */
extern const char *const finding_names[FINDING_KIND_COUNT];

/* Bit n stands for skill n. */
typedef uint8_t Skills;
enum { ALL_SKILLS = 0x3e };

static inline int32_t first_skill(Skills skills) {
    return __builtin_ctz(skills);
}

/* How to reproduce a finding in one engine. */
typedef struct {
    Skills skills; /* none if it does not happen there; the script is for the first */
    int32_t sector, line;
    Buffer script;
    bool is_modelled; /* the reference engine lacks a command of the script, or a thing that it depends on */
} Case;

typedef enum {
    FIX_NUDGE,
    FIX_FLAG,
    FIX_CEILING,
    FIX_RETYPE,
    FIX_DELETE,
    FIX_SPLIT,
    FIX_ORIGIN,
    FIX_KIND_COUNT
} FixKind;
extern const char *const fix_names[FIX_KIND_COUNT];
enum { MAX_LEDGE_LINES = 8 };

typedef struct {
    int32_t count, items[MAX_LEDGE_LINES];
} FewLines;

/* One change to the map. Lengths are whole units. */
typedef struct {
    FixKind kind;
    int32_t subject; /* the thing to nudge, retype or delete, the sector to raise, or the line to split */
    int32_t x, y;    /* where to put the thing, or the vertex */
    int32_t amount;  /* the flag, the ceiling's height, the editor number, or how many pieces */
    int32_t shift_x, shift_y;
    FewLines lines; /* to flag, or all that are to be split */
    /* Things that go on blocking a sector that this fix's own thing blocked, and that sector if there is only one. */
    FewLines along_with;
    int32_t along_count, shared_sector;
    int32_t size;                   /* how much it changes, on one scale for every kind: a move of one unit is 1 */
    char message[800], extent[160]; /* the message includes the extent, which is the size in words */
    Error by_hand;                  /* why it cannot be written into this file, if it has a message */
} Fix;

/* The blockmap under which a latent finding happens. Zeroed, it is the map's own. */
typedef struct {
    int32_t shift_x, shift_y;
    FewLines first; /* listed before all others */
} Exposure;

typedef struct {
    FindingKind kind;
    Severity severity;
    Impact impact;
    bool is_impact_estimated;
    Latency latency;
    Exposure exposure;
    bool is_modelled, is_relied_on;
    bool has_more_fixes; /* check_more_fixes has something to try */
    bool is_dismissed;
    int32_t leader; /* the index of the worst finding with the same cause, which comes first; often its own */
    int32_t thing;
    int32_t spawned_as; /* the id in its scripts of a thing that they have to spawn, or NONE */
    Buffer key, title, message;
    Case cases[ENGINE_COUNT];
    IndexList lines; /* every trigger, or every wall that fireballs cross */
    Point place;
    Box view;
    bool is_jam;
    int32_t distance; /* in whole units: how far a thing jumps or hangs, or how far short a plane stops */
    LIST(Fix) fixes;
    int32_t lead; /* the checker's own record of it */
} Finding;

typedef enum {
    UNTRIED_UNKNOWN_TYPE,
    UNTRIED_TEXTURE_HEIGHT,
    UNTRIED_TOO_MUCH_WORK,
    UNTRIED_PATCH,
    UNTRIED_COMPLVL,
    UNTRIED_MAP_INFO,
    UNTRIED_KIND_COUNT
} UntriedKind;

extern const char *const untried_reasons[UNTRIED_KIND_COUNT];

typedef struct {
    int32_t count;
    FewLines lines;
} Untried;

typedef struct {
    LumpName name;
    const char *source; /* lasts as long as the Wad */
    bool is_skipped;
    Error why_skipped;
    Engine target;
    Buffer target_reason;
    bool is_complete, is_dehacked;
    Buffer notes; /* one a line */
    int32_t tried;
    Untried untried[UNTRIED_KIND_COUNT];
    int32_t unknown_things; /* no engine spawns them, but they may stand for a patch that was not given */
    LIST(Finding) findings;
} MapReport;

/* The engine of the finding's own script. */
Engine first_engine(const Finding *finding);
/* The case that its message describes: the target's if it has one. */
Engine described_engine(const Finding *finding, Engine target);
int32_t count_untried(const MapReport *report);
void report_note(MapReport *report, const char *text);
void report_free(MapReport *report);

/* Appends a line if there is room, and returns whether there was. */
bool few_lines_add(FewLines *lines, int32_t line);
/* The scene statements that build that blockmap. `prefix` goes before each line's number. */
void print_exposure(Buffer *out, const Exposure *exposure, const char *prefix);

#endif
