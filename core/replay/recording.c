#include "replay/recording.h"

#include "analysis/in_play.h"
#include "sim/whole_game.h"

enum {
    SHORTEST_INTERVAL = 128, /* tics between checkpoints */
    MAX_CHECKPOINTS = 64,
    CHECKPOINT_BYTES = 16 << 20, /* for all of a run's together */
    MAX_INCIDENTS = 10000,
    CRUSH_PERIOD = 4,
};

/* Of the checkpoints and cursors, the last that stands at or before a frame. */
static const Cursor *nearest_before(const Recording *recording, const Cursor *favourite, int32_t frame) {
    const Cursor *best = favourite->runner.world && favourite->frame <= frame ? favourite : NULL;
    for (int32_t i = -CURSOR_COUNT; i < recording->checkpoints.count; i++) {
        const Cursor *other = i < 0 ? &recording->cursors[i + CURSOR_COUNT] : &recording->checkpoints.items[i];
        /* A few tics cost less than a copy. */
        if (other->runner.world && other->frame <= frame && (!best || other->frame > best->frame + 8))
            best = other;
    }
    return best;
}

Cursor *recording_seek(Recording *recording, CursorUse use, int32_t frame) {
    frame = clamp(frame, FRAME_START, recording->end_tic);
    Cursor *cursor = &recording->cursors[use];
    const Cursor *nearest = nearest_before(recording, cursor, frame);
    if (nearest != cursor) {
        if (cursor->runner.world)
            runner_close(&cursor->runner);
        cursor->frame = FRAME_START;
        if (!IS_SMALL_BUILD)
            cursor->source = recording->source;
        if (nearest)
            cursor_copy(cursor, nearest);
        else
            runner_open(&cursor->runner, &recording->scene->script, recording->start);
    }
    while (cursor->frame < frame)
        cursor_advance(cursor, NULL, NULL);
    return cursor;
}

typedef struct {
    Recording *recording;
    const Cursor *cursor;
    Detector detector;
    WorkMeter meter;
    IndexList ongoing;   /* incidents that a further incident could prolong */
    IndexList crossings; /* the entry of each wall crossing, which the detector keeps until the end */
} Recorder;

static void hear(void *context, const World *world, const Event *event) {
    Recorder *recorder = context;
    meter_spend(&recorder->meter);
    if (is_whole_game(world))
        detector_hear_in_play(&recorder->detector, world, event);
    else
        detector_hear(&recorder->detector, world, event);
}

/* A thing that came and went within the tic has no type. */
static void note_births_in_game(Recording *recording, const World *world, int32_t frame) {
    for (int32_t slot = 0; slot < world->things.count; slot++) {
        int32_t id = lasting_id(world, slot);
        while (recording->types.count <= id) {
            LIST_PUSH(recording->types, NONE);
            LIST_PUSH(recording->births, (Birth){frame, NONE, false});
        }
        recording->types.items[id] = thing_of(world, slot)->type;
    }
}

static Incident as_told(const Cursor *cursor, Incident incident) {
    const World *world = cursor->runner.world;
    if (is_whole_game(world)) {
        incident.tic = cursor->frame;
        incident.thing = lasting_id(world, incident.thing);
        incident.other = lasting_id(world, incident.other);
    }
    return incident;
}

static void note_step(void *context, int32_t command, const Step *step) {
    Recorder *recorder = context;
    Recording *recording = recorder->recording;
    if (!step)
        return;
    CommandKind kind = step->command->kind;
    bool can_fail = kind == COMMAND_STEP || kind == COMMAND_REACH || kind == COMMAND_RESPAWN;
    recording->commands[step->command - recording->scene->script.commands.items].result = step->skipped ? ACTION_SKIPPED
                                                                                          : can_fail && !step->succeeded
                                                                                              ? ACTION_FAILED
                                                                                              : ACTION_DONE;
    const World *world = recorder->cursor->runner.world;
    for (bool is_first = true; recording->types.count < world->things.count; is_first = false) {
        int32_t type = thing_of(world, recording->types.count)->type;
        LIST_PUSH(recording->types, type);
        LIST_PUSH(recording->births, (Birth){recorder->cursor->frame, command, is_first});
    }
    meter_spend(&recorder->meter);
}

/* A jammed mover tries again every tic, and a crusher hurts every fourth: each is one incident. */
static bool prolong(Recorder *recorder, const Incident *incident) {
    IndexList *ongoing = &recorder->ongoing;
    for (int32_t i = ongoing->count - 1; i >= 0; i--) {
        LastingIncident *lasting = &recorder->recording->incidents.items[ongoing->items[i]];
        if (incident->tic - lasting->last_tic > CRUSH_PERIOD) {
            ongoing->items[i] = ongoing->items[--ongoing->count];
        } else if (lasting->first.kind == incident->kind && lasting->first.thing == incident->thing &&
                   lasting->first.sector == incident->sector) {
            lasting->last_tic = incident->tic;
            return true;
        }
    }
    return false;
}

/* Only wall crossings stay with the detector, because it may yet learn that they emerged. */
static void collect_incidents(Recorder *recorder) {
    Recording *recording = recorder->recording;
    IncidentList *found = &recorder->detector.found;
    for (int32_t i = recorder->crossings.count; i < found->count; i++) {
        Incident incident = as_told(recorder->cursor, found->items[i]);
        bool can_last = incident.kind == INCIDENT_BLOCKED || incident.kind == INCIDENT_REMOTE_CRUSH;
        if ((can_last && prolong(recorder, &incident)) || recording->incidents.count == MAX_INCIDENTS)
            continue;
        if (can_last)
            LIST_PUSH(recorder->ongoing, recording->incidents.count);
        if (incident.kind == INCIDENT_FIREBALL) {
            found->items[recorder->crossings.count] = found->items[i];
            LIST_PUSH(recorder->crossings, recording->incidents.count);
        }
        LIST_PUSH(recording->incidents, (LastingIncident){incident, incident.tic});
    }
    found->count = recorder->crossings.count;
}

static int32_t checkpoint_interval(const Recording *recording) {
    const World *world = recording->start;
    int32_t things = world->things.count + recording->scene->script.commands.count;
    int32_t bytes = things * (int32_t)sizeof(Thing) + world->sectors.count * (int32_t)sizeof(SectorState) +
                    world->block_things.count * (int32_t)sizeof(int32_t) + 1;
    return greater(recording->scene->end_tic / clamp(CHECKPOINT_BYTES / bytes, 1, MAX_CHECKPOINTS), SHORTEST_INTERVAL);
}

static void list_start(Recording *recording) {
    const Scene *scene = recording->scene;
    recording->commands = allocate((size_t)scene->script.commands.count, sizeof *recording->commands);
    for (int32_t i = 0, actions = 0; i < scene->script.commands.count; i++)
        recording->commands[i].action = scene->commands.items[i].part.source_line ? actions++ : NONE;
    for (int32_t id = 0; id < recording->start->things.count; id++)
        LIST_PUSH(recording->types, thing_of(recording->start, id)->type);
}

static void record(Recording *recording, int32_t last_tic, WorkMeter meter) {
    bool is_game = is_whole_game(recording->start);
    list_start(recording);
    Cursor *cursor = recording_seek(recording, FOR_FRAMES, FRAME_START);
    Recorder recorder = {.recording = recording, .cursor = cursor, .meter = meter};
    detector_open(&recorder.detector, is_game ? INCIDENTS_IN_PLAY : ALL_INCIDENTS);
    cursor->runner.world->listener = (Listener){hear, &recorder, detector_listener(&recorder.detector).kinds};

    int32_t interval = checkpoint_interval(recording);
    do {
        cursor_advance(cursor, note_step, &recorder);
        if (is_game)
            note_births_in_game(recording, cursor->runner.world, cursor->frame);
        collect_incidents(&recorder);
        if (cursor->frame % interval == interval - 1) {
            LIST_RESERVE(recording->checkpoints, recording->checkpoints.count + 1);
            cursor_copy(&recording->checkpoints.items[recording->checkpoints.count++], cursor);
        }
    } while (cursor_has_more(cursor) && cursor->frame < last_tic && (!recorder.meter.is_over || !cursor->frame));
    recording->end_tic = cursor->frame;

    for (int32_t i = 0; i < recorder.crossings.count; i++)
        recording->incidents.items[recorder.crossings.items[i]].first.flags = recorder.detector.found.items[i].flags;
    cursor->runner.world->listener = (Listener){0};
    detector_close(&recorder.detector);
    free(recorder.ongoing.items);
    free(recorder.crossings.items);
}

void recording_make(Recording *recording, const Scene *scene, int32_t last_tic, WorkMeter meter) {
    *recording = (Recording){.scene = scene, .start = world_create(scene->level, scene->blockmap, scene->settings)};
    record(recording, last_tic, meter);
}

void recording_make_of_game(Recording *recording, const Scene *scene, World *start, const TicSource *source) {
    *recording = (Recording){.scene = scene, .start = start, .source = source};
    record(recording, scene->end_tic, (WorkMeter){0});
}

void recording_free(Recording *recording) {
    for (int use = 0; use < CURSOR_COUNT; use++)
        if (recording->cursors[use].runner.world)
            runner_close(&recording->cursors[use].runner);
    for (int32_t i = 0; i < recording->checkpoints.count; i++)
        runner_close(&recording->checkpoints.items[i].runner);
    world_free(recording->start);
    free(recording->checkpoints.items);
    free(recording->incidents.items);
    free(recording->types.items);
    free(recording->births.items);
    free(recording->commands);
}
