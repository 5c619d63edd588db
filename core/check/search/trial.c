#include "check/search/trial.h"

enum {
    LEAST_TICS = 350,  /* a mover that is still there gets this long, news or not: a crusher kills slowly */
    MOST_TICS = 12000, /* the latest timed door starts after 10500 */
    QUIET_TICS = 8,
    FALL_TICS = 35,
    ESTIMATE_TICS = 16,
    START_COST = 300,
    COMMAND_COST = 400,
    STEP_COST = 40,
};

static const Script no_script;

TrialWorlds *worlds_for(MapSearch *search, Mode mode) {
    int32_t skill = first_skill(mode.skills);
    TrialWorlds *worlds = &search->worlds[mode.engine][skill];
    if (!worlds->start) {
        const Level *level = mode.engine >= ENGINE_MBF ? search->mbf_level : search->level;
        worlds->start = world_create(
            level, NULL, (Settings){.rules = engine_rules[mode.engine], .skill = skill, .defs = search->defs});
        runner_open(&worlds->runner, &no_script, worlds->start);
    }
    return worlds;
}

Trial *trial_open(MapSearch *search) {
    Trial *trial = allocate(1, sizeof *trial);
    trial->search = search;
    observer_open(&trial->observer, search);
    return trial;
}

void trial_close(Trial *trial) {
    observer_close(&trial->observer);
    buffer_free(&trial->commands);
    free(trial->marks.items);
    free(trial);
}

Trial *trial_start(MapSearch *search, Mode mode, uint32_t kinds) {
    Trial *trial = search->trial;
    trial->mode = mode;
    trial->runner = &worlds_for(search, mode)->runner;
    trial->runner->script = &no_script;
    runner_restart(trial->runner);
    trial->world = trial->runner->world;
    trial->marks.count = 0;
    trial->tic_cost = trial->pulls = trial->next_start = 0;
    trial->last_tic = INT32_MAX;
    trial->first_mover = trial->world->movers.count;
    buffer_clear(&trial->commands);
    trial->observer.guest = NONE;
    observer_attach(&trial->observer, trial->world, kinds);
    spend(search, START_COST);
    return trial;
}

void trial_do(Trial *trial, const char *format, ...) {
    if (trial->world->state.tic >= trial->last_tic)
        return;
    size_t start = trial->commands.size;
    va_list values;
    va_start(values, format);
    buffer_print_list(&trial->commands, format, values);
    va_end(values);
    buffer_add_char(&trial->commands, '\n');
    LIST_PUSH(trial->marks, (CommandMark){trial->world->state.tic, trial->commands.size});

    trial->tic_cost = 0;
    Script script = {0};
    Error error = {0};
    trial->step = (Step){.skipped = true};
    if (spend(trial->search, COMMAND_COST) && script_parse(&script, text_bytes(trial->commands.data + start),
                                                           trial->world->level, trial->world->defs, &error)) {
        trial->runner->script = &script;
        trial->runner->next_command = 0;
        runner_step(trial->runner, &trial->step);
        trial->runner->script = &no_script;
    }
    script_free(&script);
}

void trial_place(Trial *trial, int32_t id, Point place) {
    if (id == first_player(trial->world))
        trial_do(trial, "place player %d %d", to_units(place.x), to_units(place.y));
    else
        trial_do(trial, "place %d %d %d", id, to_units(place.x), to_units(place.y));
}

/* What a tic may cost between now and the next estimate. */
static int64_t estimate_tic(const Trial *trial) {
    const World *world = trial->world;
    int64_t cost = STEP_COST + world->movers.count + world->thinkers.count / 256;
    for (int32_t thinker = 0; (thinker = bits_next(&world->awake, thinker)) != NONE; thinker++) {
        cost += STEP_COST;
        if (kind_of_thinker(world, thinker) != THINKER_MOVER)
            continue;
        const Mover *mover = mover_of(world, index_of_thinker(world, thinker));
        if (mover->direction != WAITING || mover->countdown <= ESTIMATE_TICS)
            cost += cost_of_blocks(trial->search, world->blockmap->blockboxes[mover->sector]);
    }
    return cost;
}

/* NULL if no more are to come from the triggers pulled so far. */
static const PlaneStart *next_plane_start(const Trial *trial) {
    const PlaneLog *log = trial->planes_instead;
    bool has_more =
        log && trial->next_start < log->starts.count && log->starts.items[trial->next_start].pull < trial->pulls;
    return has_more ? &log->starts.items[trial->next_start] : NULL;
}

static void start_due_planes(Trial *trial) {
    Buffer command = {0};
    for (const PlaneStart *start; (start = next_plane_start(trial)); trial->next_start++) {
        if (trial->pull_tics[start->pull] + start->tic > trial->world->state.tic)
            break;
        buffer_clear(&command);
        print_plane_start(&command, start);
        if (!is_plane_taken(trial->world, start))
            trial_do(trial, "%s", buffer_text(&command));
    }
    buffer_free(&command);
}

bool trial_tic(Trial *trial) {
    World *world = trial->world;
    if (trial->log)
        plane_log_update(trial->log, world);
    if (trial->planes_instead)
        start_due_planes(trial);
    if (!trial->tic_cost || world->state.tic % ESTIMATE_TICS == 0)
        trial->tic_cost = estimate_tic(trial);
    if (world->state.tic >= trial->last_tic || !spend(trial->search, trial->tic_cost))
        return false;
    world_tic(world);
    return true;
}

static bool may_bring_news(const Trial *trial, const Mover *mover, int32_t tics_run) {
    if (mover->finished || mover->frozen)
        return false;
    if (tics_run < LEAST_TICS || trial->world->state.tic - trial->observer.last_news < QUIET_TICS)
        return true;
    const PlaneRecord *record = observer_plane(&trial->observer, mover->sector, mover->plane);
    return mover->direction == WAITING && mover->countdown > 0 && (!record || record->arrivals < 2);
}

static void run_until_settled(Trial *trial) {
    const World *world = trial->world;
    int32_t start = world->state.tic, last_busy = start;
    while (world->state.tic - start < MOST_TICS) {
        while (trial->first_mover < world->movers.count && mover_of(world, trial->first_mover)->finished)
            trial->first_mover++;
        for (int32_t i = trial->first_mover; i < world->movers.count && last_busy != world->state.tic; i++)
            if (may_bring_news(trial, mover_of(world, i), world->state.tic - start))
                last_busy = world->state.tic;
        /* The spare tics let a waiting mover set off again, and a falling thing land. */
        bool is_over = world->state.tic - last_busy > FALL_TICS || world_is_at_rest(world);
        if ((is_over && !next_plane_start(trial)) || !trial_tic(trial))
            return;
        observer_digest(&trial->observer, world);
    }
}

static void pull_boom_line(Trial *trial, int32_t line) {
    if (trial->planes_instead)
        return;
    if (!has_boom_types(trial->world) && spend(trial->search, trial->world->level->lines.count / 4))
        trial_do(trial, "enable lines");
    trial_do(trial, "trigger %d", line);
    if (trial->log)
        plane_log_watch(trial->log, trial->world, trial->first_mover, trial->pulls - 1);
}

void trial_pull(Trial *trial, int32_t index) {
    const Trigger *trigger = &trial->search->triggers.items[index];
    trial->pull_tics[trial->pulls++] = trial->world->state.tic;
    trial->first_mover = trigger->kind == TRIGGER_TIMED_DOORS ? 0 : trial->world->movers.count;
    spend(trial->search, trial->world->sectors.count / 4); /* the search for its tag */
    if (trigger->kind == TRIGGER_BOOM)
        pull_boom_line(trial, trigger->line);
    else if (trigger->kind == TRIGGER_DOOM)
        trial_do(trial, "trigger %d", trigger->line);
    run_until_settled(trial);
    observer_conclude(&trial->observer, trial->world);
}

static void print_wait(Buffer *out, int32_t tics) {
    if (tics > 0)
        buffer_print(out, "tic %d\n", tics);
}

void trial_print_script(const Trial *trial, int32_t tic, Buffer *out) {
    CommandMark done = {0};
    for (int32_t i = 0; i < trial->marks.count && trial->marks.items[i].tic < greater(tic, 1); i++) {
        CommandMark mark = trial->marks.items[i];
        print_wait(out, mark.tic - done.tic);
        buffer_append(out, trial->commands.data + done.end, mark.end - done.end);
        done = mark;
    }
    print_wait(out, tic - done.tic);
}
