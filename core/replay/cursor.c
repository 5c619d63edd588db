#include "replay/cursor.h"

static bool runs_a_tic(const Command *command) {
    return (command->kind == COMMAND_TIC || command->kind == COMMAND_WALK) && command->arguments[0] > 0;
}

void cursor_advance(Cursor *cursor, StepWatcher *watch, void *context) {
    Runner *runner = &cursor->runner;
    bool is_tic_due = ++cursor->frame > 0;
    if (!IS_SMALL_BUILD && cursor->source && is_tic_due)
        cursor->source->play_frame(cursor->source->context, runner->world, cursor->frame);
    for (const Command *command; (command = runner_peek(runner)); is_tic_due = false) {
        if (runs_a_tic(command) && !is_tic_due)
            break;
        int32_t number = is_tic_due ? NONE : (int32_t)(command - runner->script->commands.items);
        Step step;
        if (watch)
            watch(context, number, NULL);
        runner_step(runner, &step);
        if (watch)
            watch(context, number, &step);
    }
}

void cursor_copy(Cursor *copy, const Cursor *cursor) {
    runner_copy(&copy->runner, &cursor->runner);
    copy->frame = cursor->frame;
    if (!IS_SMALL_BUILD)
        copy->source = cursor->source;
}
