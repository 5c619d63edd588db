#include "check/search/trial.h"

#include "sim/thinkers.h"

enum {
    LEAST_TICS = 350,  /* a mover that is still there gets this long, news or not: a crusher kills slowly */
    MOST_TICS = 12000, /* the latest timed door starts after 10500 */
    QUIET_TICS = 8,
    FALL_TICS = 35,
    CARRYING_TICS = 700, /* with no news of any plane: some conveyors run in a circle */
    ESTIMATE_TICS = 16,
    START_COST = 300,
    COMMAND_COST = 400,
    STEP_COST = 40,
    CARRYING_COST = 300,
};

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
    return trial_resume(search, mode, worlds_for(search, mode), kinds);
}

Trial *trial_resume(MapSearch *search, Mode mode, TrialWorlds *worlds, uint32_t kinds) {
    Trial *trial = search->trial;
    trial->mode = mode;
    trial->runner = &worlds->runner;
    trial->runner->script = &no_script;
    runner_restart(trial->runner);
    trial->world = trial->runner->world;
    trial->marks.count = 0;
    trial->tic_cost = trial->pulls = trial->next_start = 0;
    trial->is_modelled = trial->has_forces = trial->world->forces.count;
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
    int64_t cost = STEP_COST + world->movers.count + world->thinkers.count / 256 + world->forces.count * 8;
    for (int32_t thinker = 0; (thinker = bits_next(&world->awake, thinker)) != NONE; thinker++) {
        cost += trial->has_forces ? CARRYING_COST : STEP_COST;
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

void trial_wait(Trial *trial, int32_t tics) {
    while (tics-- && trial_tic(trial))
        observer_digest(&trial->observer, trial->world);
}

static bool may_bring_news(const Trial *trial, const Mover *mover, int32_t tics_run) {
    if (mover->finished || mover->frozen)
        return false;
    if (tics_run < LEAST_TICS || trial->world->state.tic - trial->observer.last_news < QUIET_TICS)
        return true;
    const PlaneRecord *record = observer_plane(&trial->observer, mover->sector, mover->plane);
    return mover->direction == WAITING && mover->countdown > 0 && (!record || record->arrivals < 2);
}

/* Changes whenever one of the things that are awake has moved. */
static uint32_t digest_places(const World *world) {
    uint32_t digest = 0;
    for (int32_t thinker = 0; (thinker = bits_next(&world->awake, thinker)) != NONE; thinker++) {
        if (kind_of_thinker(world, thinker) != THINKER_THING)
            continue;
        const Thing *thing = thing_of(world, index_of_thinker(world, thinker));
        digest = (digest * 31 + (uint32_t)to_units(thing->x)) * 8191 + (uint32_t)to_units(thing->y);
    }
    return digest;
}

void trial_settle(Trial *trial) {
    const World *world = trial->world;
    int32_t start = world->state.tic, last_busy = start;
    uint32_t places = 0;
    while (world->state.tic - start < MOST_TICS) {
        int32_t tic = world->state.tic;
        while (trial->first_mover < world->movers.count && mover_of(world, trial->first_mover)->finished)
            trial->first_mover++;
        for (int32_t i = trial->first_mover; i < world->movers.count && last_busy != tic; i++)
            if (may_bring_news(trial, mover_of(world, i), tic - start))
                last_busy = tic;
        if (trial->has_forces && tic % QUIET_TICS == 0 &&
            tic - greater(start, trial->observer.last_news) < CARRYING_TICS) {
            uint32_t before = places;
            places = digest_places(world);
            last_busy = places == before ? last_busy : tic;
        }
        /* The spare tics let a waiting mover set off again, and a falling thing land. */
        bool is_over = tic - last_busy > FALL_TICS || world_is_at_rest(world);
        if ((is_over && !next_plane_start(trial)) || !trial_tic(trial))
            break;
        observer_digest(&trial->observer, world);
    }
    observer_conclude(&trial->observer, world);
}

static void enable_boom(Trial *trial, const char *what) {
    trial->is_modelled = true;
    if (spend(trial->search, trial->world->level->lines.count / 4))
        trial_do(trial, "enable %s", what);
}

static void pull_boom_line(Trial *trial, int32_t line) {
    if (!has_boom_types(trial->world))
        enable_boom(trial, "lines");
    trial_do(trial, "trigger %d", line);
}

/* False if this game has none. */
static bool kill_bosses(Trial *trial, int32_t type) {
    const World *world = trial->world;
    bool has_any = false;
    spend(trial->search, world->things.count);
    for (int32_t id = 0; id < world->things.count; id++) {
        const Thing *thing = thing_of(world, id);
        has_any |= thing->type == type;
        if (thing->type == type && thing->exists && thing->flags & THING_SHOOTABLE)
            trial_do(trial, "kill %d", id);
    }
    return has_any;
}

static void act_for_bosses(Trial *trial, int32_t type) {
    const Definitions *definitions = trial->search->definitions;
    trial->is_modelled = true;
    for (int32_t i = 0; i < definitions->boss_actions.count; i++) {
        const BossAction *action = &definitions->boss_actions.items[i];
        if (action->type != type)
            continue;
        if (!is_doom_line_type(action->line_type) && !has_boom_types(trial->world))
            enable_boom(trial, "lines");
        trial_do(trial, "boss %d %d", action->line_type, action->tag);
    }
}

static void start_conveyors(Trial *trial) {
    spend(trial->search, trial->world->level->lines.count * 16 + trial->world->things.count);
    enable_boom(trial, "forces");
    trial->has_forces = true;
}

void trial_set_off(Trial *trial, int32_t index) {
    const Trigger *trigger = &trial->search->triggers.items[index];
    trial->pull_tics[trial->pulls++] = trial->world->state.tic;
    trial->first_mover = trigger->kind == TRIGGER_TIMED_DOORS ? 0 : trial->world->movers.count;
    spend(trial->search, trial->world->sectors.count / 4); /* the search for its tag */
    if (trigger->kind == TRIGGER_DOOM)
        trial_do(trial, "trigger %d", trigger->line);
    if (trigger->kind == TRIGGER_CONVEYORS)
        start_conveyors(trial);
    bool is_boss_dead = trigger->kind == TRIGGER_BOSS && kill_bosses(trial, trigger->boss);
    if (trial->planes_instead || (trigger->kind != TRIGGER_BOOM && !is_boss_dead))
        return;
    if (is_boss_dead)
        act_for_bosses(trial, trigger->boss);
    else
        pull_boom_line(trial, trigger->line);
    if (trial->log)
        plane_log_watch(trial->log, trial->world, trial->first_mover, trial->pulls - 1);
}

void trial_pull(Trial *trial, int32_t index) {
    trial_set_off(trial, index);
    trial_settle(trial);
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
