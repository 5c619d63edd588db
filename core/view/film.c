#include "view/film.h"

static bool runs_tics(const Command *command) {
    return command->kind == COMMAND_TIC || command->kind == COMMAND_WALK;
}

/* While a step runs, the snapshot's tic is the one that the step leads to. */
static void hear(void *context, const World *world, const Event *event) {
    Snapshot *snapshot = context;
    snapshot_hear(snapshot, world, event);
}

void film_moment(Snapshot *snapshot, const Script *script, const World *start, int32_t tic) {
    Runner runner;
    Step step;
    runner_open(&runner, script, start);
    runner.world->listener = (Listener){hear, snapshot, EFFECT_EVENTS};
    snapshot->effects.count = 0;
    for (const Command *next; (next = runner_peek(&runner)) && !(runs_tics(next) && runner.world->state.tic >= tic);) {
        if (next->kind == COMMAND_RESET)
            snapshot->effects.count = 0;
        snapshot->tic = runner.world->state.tic + runs_tics(next);
        runner_step(&runner, &step);
    }
    snapshot_take(snapshot, runner.world);
    runner_close(&runner);
}

bool film_first_incident(Incident *incident, const Script *script, const World *start) {
    Runner runner;
    Detector detector;
    Step step;
    runner_open(&runner, script, start);
    detector_open(&detector, ALL_INCIDENTS);
    runner.world->listener = detector_listener(&detector);
    while (!detector.found.count && runner_step(&runner, &step) && step.command->kind != COMMAND_RESET)
        continue;
    bool is_found = detector.found.count;
    if (is_found)
        *incident = detector.found.items[0];
    detector_close(&detector);
    runner_close(&runner);
    return is_found;
}
