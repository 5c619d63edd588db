#include "check/search/trial.h"

#include "check/search/boom_lines.h"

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
    trial->tic_cost = 0;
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

bool trial_tic(Trial *trial) {
    World *world = trial->world;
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
        if (is_over || !trial_tic(trial))
            return;
        observer_digest(&trial->observer, world);
    }
}

static void start_leg(Trial *trial, const Leg *leg, Direction direction, Fixed target) {
    Buffer amounts = {0};
    print_units(&amounts, leg->speed);
    buffer_add_char(&amounts, ' ');
    print_units(&amounts, target);
    trial_do(trial, "plane %d %s %s %s%s", leg->sector, leg->plane == PLANE_FLOOR ? "floor" : "ceiling",
             direction == UP ? "up" : "down", amounts.data,
             leg->crushes && direction == leg->direction ? " crush" : "");
    buffer_free(&amounts);
}

/* A plane that was held up does not start back, and no more would the real one. */
static void bring_back(Trial *trial, const LegList *legs) {
    bool has_waited = false;
    for (int32_t i = 0; i < legs->count; i++) {
        const Leg *leg = &legs->items[i];
        const PlaneRecord *record = observer_plane(&trial->observer, leg->sector, leg->plane);
        if (!leg->returns || !record || !record->arrivals || (leg->plane == PLANE_FLOOR && record->is_held))
            continue;
        for (int32_t tic = 0; !has_waited && tic < leg->wait && trial_tic(trial); tic++)
            observer_digest(&trial->observer, trial->world);
        has_waited = true;
        start_leg(trial, leg, leg->direction == UP ? DOWN : UP, leg->return_target);
    }
    run_until_settled(trial);
}

static bool pull_boom_line(Trial *trial, int32_t line) {
    LegList legs = {0};
    bool is_known = boom_legs(trial->world, line, &legs);
    spend(trial->search, (int64_t)legs.count * legs.count);
    for (int32_t i = 0; is_known && i < legs.count; i++)
        start_leg(trial, &legs.items[i], legs.items[i].direction, legs.items[i].target);
    if (is_known) {
        run_until_settled(trial);
        bring_back(trial, &legs);
    }
    free(legs.items);
    return is_known;
}

bool trial_pull(Trial *trial, int32_t index) {
    const Trigger *trigger = &trial->search->triggers.items[index];
    bool is_known = true;
    trial->first_mover = trigger->kind == TRIGGER_TIMED_DOORS ? 0 : trial->world->movers.count;
    spend(trial->search, trial->world->sectors.count / 4); /* the search for its tag */
    if (trigger->kind == TRIGGER_BOOM) {
        is_known = pull_boom_line(trial, trigger->line);
    } else {
        if (trigger->kind == TRIGGER_DOOM)
            trial_do(trial, "trigger %d", trigger->line);
        run_until_settled(trial);
    }
    observer_conclude(&trial->observer, trial->world);
    return is_known;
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
