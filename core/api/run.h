/* The inside of the API's handles. */
#ifndef API_RUN_H
#define API_RUN_H

#include "analysis/incidents.h"
#include "buglab.h"
#include "scene/scene.h"
#include "script/runner.h"

typedef struct {
    Level level;
    bool is_patched;    /* by the file's DEHACKED lumps */
    bool is_replayable; /* the reference engine would load the very same */
} SuppliedMap;

/* A pointer, not a call, so that a program which opens no WAD links no WAD loader. */
struct BuglabWad {
    char hash[9];
    const SuppliedMap *(*load)(BuglabWad *wad, const char *map, Rules rules, Error *error);
};

/* Asks the caller, after every so much work, whether to go on. */
typedef struct {
    const BuglabOptions *options;
    uint32_t work;
    bool is_over;
} Patience;

enum { WORK_BETWEEN_QUESTIONS = 512 };

void patience_ask(Patience *patience);

/* False once the caller has said no. */
static inline bool patience_spend(Patience *patience) {
    if (++patience->work % WORK_BETWEEN_QUESTIONS == 0)
        patience_ask(patience);
    return !patience->is_over;
}

/* A runner that stands at the end of a frame. */
typedef struct {
    Runner runner;
    int32_t frame;
} Cursor;

typedef enum { ACTION_PENDING, ACTION_DONE, ACTION_FAILED, ACTION_SKIPPED } ActionResult;

typedef struct {
    int32_t action; /* counting only the commands that are not waits; NONE for a wait */
    ActionResult result;
} CommandRecord;

typedef struct {
    int32_t tic;
    int32_t command; /* NONE if it was made while a tic ran */
    bool is_first;   /* of that command */
} Birth;

typedef struct {
    Incident first;
    int32_t last_tic;
} Spell;

/* Frames and events are usually asked for in turn, one a tic behind the other, so each has a cursor. */
typedef enum { FOR_FRAMES, FOR_EVENTS, CURSOR_COUNT } CursorUse;

struct BuglabRun {
    Scene scene;
    BuglabOptions options;
    const SuppliedMap *map; /* NULL if the scene holds its own */
    World *start;

    int32_t end_tic;
    CommandRecord *commands;
    LIST(Birth) births;  /* by id, from the first thing that the map does not hold */
    LIST(int32_t) types; /* by id; NONE for a map thing that does not spawn */
    LIST(Spell) incidents;

    LIST(Cursor) checkpoints;
    Cursor cursors[CURSOR_COUNT];
};

/* Copies an error for the caller, and returns NULL. */
void *api_refuse(BuglabError *error, const Error *reason);

/* Plays the whole timeline once, and fills in everything from end_tic on. */
void run_record(BuglabRun *run);
/* Brings one of the run's cursors to a frame, which is clamped. */
Cursor *run_seek(BuglabRun *run, CursorUse use, int32_t frame);

/* Told of a step before it runs, with a NULL `step`, and after. The command is NONE for a tic. */
typedef void StepWatcher(void *context, int32_t command, const Step *step);
/* Plays up to the end of the next frame. The watcher may be NULL. */
void cursor_advance(Cursor *cursor, StepWatcher *watch, void *context);

void describe_incidents(Buffer *out, const BuglabRun *run);
extern const char *const trace_purpose_names[];

#endif
