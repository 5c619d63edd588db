/* Runs a script on a world, in steps small enough to watch. */
#ifndef SCRIPT_RUNNER_H
#define SCRIPT_RUNNER_H

#include "script/script.h"

typedef struct {
    const Command *command;
    bool is_first; /* the first step of its command */
    bool ran_tic;
    bool skipped;
    bool succeeded; /* of step, reach and respawn */
    Hit hit;        /* of hitscan, use, aim and autoaim */
} Step;

typedef struct {
    const Script *script;
    const World *start; /* where `reset` returns to */
    World *world;       /* owned: a copy of start. Set its listener to hear events */
    int32_t *named;
    int32_t next_command, tics_done;
    bool is_checkpoint; /* its world was not copied from `start` */
} Runner;

/* The script and the starting world must outlive the runner. */
void runner_open(Runner *runner, const Script *script, const World *start);
/* An independent runner at the same point: a checkpoint. */
void runner_copy(Runner *copy, const Runner *runner);
/* Back to the first command. */
void runner_restart(Runner *runner);
void runner_close(Runner *runner);
/* The command that the next step belongs to, or NULL at the end. */
const Command *runner_peek(const Runner *runner);
/* Runs one command, or one tic of a `tic` or `walk`. False at the end. */
bool runner_step(Runner *runner, Step *step);

#endif
