/* Plays a timeline frame by frame: once to record it, and again from a checkpoint whenever a frame is wanted. */
#include "api/run.h"

enum {
    SHORTEST_INTERVAL = 128, /* tics between checkpoints */
    MAX_CHECKPOINTS = 64,
    CHECKPOINT_BYTES = 16 << 20, /* for all of a run's together */
    MAX_INCIDENTS = 10000,
    CRUSH_PERIOD = 4,
};

static bool runs_a_tic(const Command *command) {
    return (command->kind == COMMAND_TIC || command->kind == COMMAND_WALK) && command->arguments[0] > 0;
}

void cursor_advance(Cursor *cursor, StepWatcher *watch, void *context) {
    Runner *runner = &cursor->runner;
    bool is_tic_due = ++cursor->frame > 0;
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

static void cursor_copy(Cursor *copy, const Cursor *cursor) {
    runner_copy(&copy->runner, &cursor->runner);
    copy->frame = cursor->frame;
}

/* Of the checkpoints and cursors, the last that stands at or before a frame. */
static const Cursor *nearest_before(const BuglabRun *run, const Cursor *favourite, int32_t frame) {
    const Cursor *best = favourite->runner.world && favourite->frame <= frame ? favourite : NULL;
    for (int32_t i = -CURSOR_COUNT; i < run->checkpoints.count; i++) {
        const Cursor *other = i < 0 ? &run->cursors[i + CURSOR_COUNT] : &run->checkpoints.items[i];
        /* A few tics cost less than a copy. */
        if (other->runner.world && other->frame <= frame && (!best || other->frame > best->frame + 8))
            best = other;
    }
    return best;
}

Cursor *run_seek(BuglabRun *run, CursorUse use, int32_t frame) {
    frame = clamp(frame, BUGLAB_START, run->end_tic);
    Cursor *cursor = &run->cursors[use];
    const Cursor *nearest = nearest_before(run, cursor, frame);
    if (nearest != cursor) {
        if (cursor->runner.world)
            runner_close(&cursor->runner);
        cursor->frame = BUGLAB_START;
        if (nearest)
            cursor_copy(cursor, nearest);
        else
            runner_open(&cursor->runner, &run->scene.script, run->start);
    }
    while (cursor->frame < frame)
        cursor_advance(cursor, NULL, NULL);
    return cursor;
}

typedef struct {
    BuglabRun *run;
    const Cursor *cursor;
    Detector detector;
    Patience patience;
    IndexList ongoing;   /* spells that a further incident could prolong */
    IndexList crossings; /* the spell of each wall crossing, which the detector keeps until the end */
} Recorder;

static void hear(void *context, const World *world, const Event *event) {
    Recorder *recorder = context;
    patience_spend(&recorder->patience);
    detector_hear(&recorder->detector, world, event);
}

static void note_step(void *context, int32_t command, const Step *step) {
    Recorder *recorder = context;
    BuglabRun *run = recorder->run;
    if (!step)
        return;
    CommandKind kind = step->command->kind;
    bool can_fail = kind == COMMAND_STEP || kind == COMMAND_REACH || kind == COMMAND_RESPAWN;
    run->commands[step->command - run->scene.script.commands.items].result = step->skipped ? ACTION_SKIPPED
                                                                             : can_fail && !step->succeeded
                                                                                 ? ACTION_FAILED
                                                                                 : ACTION_DONE;
    const World *world = recorder->cursor->runner.world;
    for (bool is_first = true; run->types.count < world->things.count; is_first = false) {
        int32_t type = thing_of(world, run->types.count)->type;
        LIST_PUSH(run->types, type);
        LIST_PUSH(run->births, (Birth){recorder->cursor->frame, command, is_first});
    }
    patience_spend(&recorder->patience);
}

/* A jammed mover tries again every tic, and a crusher hurts every fourth: each is one spell. */
static bool prolong_spell(Recorder *recorder, const Incident *incident) {
    IndexList *ongoing = &recorder->ongoing;
    for (int32_t i = ongoing->count - 1; i >= 0; i--) {
        Spell *spell = &recorder->run->incidents.items[ongoing->items[i]];
        if (incident->tic - spell->last_tic > CRUSH_PERIOD) {
            ongoing->items[i] = ongoing->items[--ongoing->count];
        } else if (spell->first.kind == incident->kind && spell->first.thing == incident->thing &&
                   spell->first.sector == incident->sector) {
            spell->last_tic = incident->tic;
            return true;
        }
    }
    return false;
}

/* Only wall crossings stay with the detector, because it may yet learn that they emerged. */
static void collect_incidents(Recorder *recorder) {
    BuglabRun *run = recorder->run;
    IncidentList *found = &recorder->detector.found;
    for (int32_t i = recorder->crossings.count; i < found->count; i++) {
        Incident incident = found->items[i];
        bool can_last = incident.kind == INCIDENT_WRONG_BLOCK || incident.kind == INCIDENT_REMOTE_CRUSH;
        if ((can_last && prolong_spell(recorder, &incident)) || run->incidents.count == MAX_INCIDENTS)
            continue;
        if (can_last)
            LIST_PUSH(recorder->ongoing, run->incidents.count);
        if (incident.kind == INCIDENT_WALL_CROSSED) {
            found->items[recorder->crossings.count] = incident;
            LIST_PUSH(recorder->crossings, run->incidents.count);
        }
        LIST_PUSH(run->incidents, (Spell){incident, incident.tic});
    }
    found->count = recorder->crossings.count;
}

static int32_t checkpoint_interval(const BuglabRun *run) {
    const World *world = run->start;
    int32_t things = world->things.count + run->scene.script.commands.count;
    int32_t bytes = things * (int32_t)sizeof(Thing) + world->sectors.count * (int32_t)sizeof(SectorState) +
                    world->block_things.count * (int32_t)sizeof(int32_t) + 1;
    return greater(run->scene.end_tic / clamp(CHECKPOINT_BYTES / bytes, 1, MAX_CHECKPOINTS), SHORTEST_INTERVAL);
}

static void list_start(BuglabRun *run) {
    const Scene *scene = &run->scene;
    run->commands = allocate((size_t)scene->script.commands.count, sizeof *run->commands);
    for (int32_t i = 0, actions = 0; i < scene->script.commands.count; i++)
        run->commands[i].action = scene->commands.items[i].part.source_line ? actions++ : NONE;
    for (int32_t id = 0; id < run->start->things.count; id++)
        LIST_PUSH(run->types, thing_of(run->start, id)->type);
}

void run_record(BuglabRun *run) {
    list_start(run);
    Cursor *cursor = run_seek(run, FOR_FRAMES, BUGLAB_START);
    Recorder recorder = {.run = run, .cursor = cursor, .patience = {.options = &run->options}};
    detector_open(&recorder.detector, ALL_INCIDENTS);
    cursor->runner.world->listener = (Listener){hear, &recorder, detector_listener(&recorder.detector).kinds};

    int32_t interval = checkpoint_interval(run);
    int32_t last = run->options.max_tics > 0 ? run->options.max_tics : INT32_MAX;
    do {
        cursor_advance(cursor, note_step, &recorder);
        collect_incidents(&recorder);
        if (cursor->frame % interval == interval - 1) {
            LIST_RESERVE(run->checkpoints, run->checkpoints.count + 1);
            cursor_copy(&run->checkpoints.items[run->checkpoints.count++], cursor);
        }
    } while (runner_peek(&cursor->runner) && cursor->frame < last && (!recorder.patience.is_over || !cursor->frame));
    run->end_tic = cursor->frame;

    for (int32_t i = 0; i < recorder.crossings.count; i++)
        run->incidents.items[recorder.crossings.items[i]].first.flags = recorder.detector.found.items[i].flags;
    cursor->runner.world->listener = (Listener){0};
    detector_close(&recorder.detector);
    free(recorder.ongoing.items);
    free(recorder.crossings.items);
}
