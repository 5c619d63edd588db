/* One run of a scene: its incidents and checkpoints are kept, and any frame is played again from the nearest one. */
#ifndef REPLAY_RECORDING_H
#define REPLAY_RECORDING_H

#include "analysis/incidents.h"
#include "replay/cursor.h"
#include "replay/work_meter.h"
#include "scene/scene.h"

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
} LastingIncident;

/* Frames and events are usually asked for in turn, one a tic behind the other, so each has a cursor. So has the view of
 * a game, which runs a tic ahead. */
typedef enum { FOR_FRAMES, FOR_EVENTS, FOR_GAME_VIEW, CURSOR_COUNT = FOR_GAME_VIEW + !IS_SMALL_BUILD } CursorUse;

typedef struct {
    const Scene *scene;
    World *start;
    const TicSource *source;
    int32_t end_tic;
    CommandRecord *commands;
    LIST(Birth) births;  /* by id, from the first thing that the map does not hold */
    LIST(int32_t) types; /* by id; NONE for a map thing that does not spawn */
    LIST(LastingIncident) incidents;

    LIST(Cursor) checkpoints;
    Cursor cursors[CURSOR_COUNT];
} Recording;

/* Plays a compiled scene once, as far as `last_tic` and the meter allow. The scene must outlive the recording. */
void recording_make(Recording *recording, const Scene *scene, int32_t last_tic, WorkMeter meter);
/* The same for a world of the whole game, which it takes over. The scene gives only the level and the last tic. Things
 * go by lasting_id, and an incident's tic is its frame. */
void recording_make_of_game(Recording *recording, const Scene *scene, World *start, const TicSource *source);
/* Brings one of the cursors to a frame, which is clamped. */
Cursor *recording_seek(Recording *recording, CursorUse use, int32_t frame);
/* It may be zeroed. */
void recording_free(Recording *recording);

#endif
