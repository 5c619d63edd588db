/* Plays a script frame by frame. Frame N is the state after N tics and the commands that follow them. */
#ifndef REPLAY_CURSOR_H
#define REPLAY_CURSOR_H

#include "script/runner.h"

enum { FRAME_START = -1 }; /* the level as loaded */

/* A runner that stands at the end of a frame. */
typedef struct {
    Runner runner;
    int32_t frame;
} Cursor;

void cursor_copy(Cursor *copy, const Cursor *cursor);

/* Told of a step before it runs, with a NULL `step`, and after. The command is NONE for a tic. */
typedef void StepWatcher(void *context, int32_t command, const Step *step);
/* Plays up to the end of the next frame. The watcher may be NULL. */
void cursor_advance(Cursor *cursor, StepWatcher *watch, void *context);

#endif
