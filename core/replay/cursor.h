/* Plays a script frame by frame. Frame N is the state after N tics and the commands that follow them. */
#ifndef REPLAY_CURSOR_H
#define REPLAY_CURSOR_H

#include "script/runner.h"

enum { FRAME_START = -1 }; /* the level as loaded */

/* Plays a world of the whole game, in place of a script. Frames count from 1. */
typedef struct {
    bool (*has_frame)(const void *context, const World *world, int32_t frame);
    void (*play_frame)(const void *context, World *world, int32_t frame);
    const void *context;
} TicSource;

/* A runner that stands at the end of a frame. */
typedef struct {
    Runner runner;
    int32_t frame;
    const TicSource *source; /* NULL unless the script is empty */
} Cursor;

static inline bool cursor_has_more(const Cursor *cursor) {
    if (!IS_SMALL_BUILD && cursor->source)
        return cursor->source->has_frame(cursor->source->context, cursor->runner.world, cursor->frame + 1);
    return runner_peek(&cursor->runner);
}

void cursor_copy(Cursor *copy, const Cursor *cursor);

/* Told of a step before it runs, with a NULL `step`, and after. The command is NONE for a tic. */
typedef void StepWatcher(void *context, int32_t command, const Step *step);
/* Plays up to the end of the next frame. The watcher may be NULL. */
void cursor_advance(Cursor *cursor, StepWatcher *watch, void *context);

#endif
