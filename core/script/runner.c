#include "script/runner.h"

void runner_open(Runner *runner, const Script *script, const World *start) {
    *runner = (Runner){.script = script, .start = start, .world = world_copy(start)};
    runner->named = allocate((size_t)script->name_count, sizeof *runner->named);
}

void runner_copy(Runner *copy, const Runner *runner) {
    *copy = *runner;
    copy->world = world_copy(runner->world);
    copy->named = duplicate(runner->named, (size_t)runner->script->name_count, sizeof *runner->named);
    copy->is_checkpoint = true;
}

static void reset_world(Runner *runner) {
    if (!runner->is_checkpoint) {
        world_rewind(runner->world, runner->start);
        return;
    }
    Listener listener = runner->world->listener;
    world_free(runner->world);
    runner->world = world_copy(runner->start);
    runner->world->listener = listener;
    runner->is_checkpoint = false;
}

void runner_restart(Runner *runner) {
    reset_world(runner);
    runner->next_command = runner->tics_done = 0;
}

void runner_close(Runner *runner) {
    world_free(runner->world);
    free(runner->named);
    *runner = (Runner){0};
}

const Command *runner_peek(const Runner *runner) {
    const Script *script = runner->script;
    return runner->next_command < script->commands.count ? &script->commands.items[runner->next_command] : NULL;
}

/* Turns each thing argument into an id. False if any such thing does not exist. */
static bool find_things(const Runner *runner, Command *command) {
    int32_t *value = command->arguments;
    for (const char *letter = command_arguments[command->kind]; *letter; value += *letter++ != '[') {
        if (*letter != 't')
            continue;
        if (*value < 0)
            *value =
                *value == REFERENCE_PLAYER ? first_player(runner->world) : runner->named[REFERENCE_FIRST_NAME - *value];
        if (!thing_exists(runner->world, *value))
            return false;
    }
    return true;
}

static bool is_possible(const World *world, const Command *command) {
    const int32_t *arg = command->arguments;
    switch (command->kind) {
    case COMMAND_REMOVE:
        return arg[0] != first_player(world);
    case COMMAND_KILL:
    case COMMAND_STEP:
        return thing_of(world, arg[0])->flags & THING_SHOOTABLE;
    case COMMAND_TRIGGER:
        return thing_of(world, arg[1])->flags & THING_SHOOTABLE &&
               (thing_of(world, arg[1])->type == TYPE_PLAYER || line_of(world, arg[0])->back != NONE);
    case COMMAND_RESPAWN:
        return thing_of(world, arg[0])->flags & THING_CORPSE && thing_of(world, arg[0])->type != TYPE_PLAYER;
    default:
        return true;
    }
}

static void act(Runner *runner, const Command *command, Step *step) {
    World *world = runner->world;
    const int32_t *arg = command->arguments;
    switch (command->kind) {
    case COMMAND_SPAWN:
        if (arg[3])
            runner->named[REFERENCE_FIRST_NAME - arg[3]] = world->things.count;
        add_thing(world, arg[0], arg[1], arg[2]);
        break;
    case COMMAND_REMOVE:
        remove_thing(world, arg[0]);
        break;
    case COMMAND_KILL:
        kill_thing(world, arg[0]);
        break;
    case COMMAND_PLACE:
        place_thing(world, arg[0], arg[1], arg[2]);
        break;
    case COMMAND_STEP:
        step->succeeded = step_thing(world, arg[0], arg[1], arg[2]);
        break;
    case COMMAND_FIRE:
        fire_missile(world, arg[0], arg[1], arg[2]);
        break;
    case COMMAND_LAUNCH:
        launch_missile(world, arg[0], arg[1], (Angle)arg[2], arg[3]);
        break;
    case COMMAND_VOLLEY:
        fire_volley(world, TYPE_MANCUBUS_SHOT, arg[0], arg[1], arg[2]);
        break;
    case COMMAND_HITSCAN:
        step->hit = shoot(world, arg[0], (Angle)arg[1], arg[2], arg[3], arg[4]);
        break;
    case COMMAND_TRIGGER:
        trigger_line(world, arg[0], arg[1]);
        break;
    case COMMAND_SECTOR:
        set_sector(world, arg[0], arg[1], arg[2]);
        break;
    case COMMAND_PLANE:
        start_plane(world, arg[0], arg[1], arg[2], arg[3], arg[4], arg[5]);
        break;
    case COMMAND_RESET:
        reset_world(runner);
        break;
    case COMMAND_USE:
        step->hit = use_lines(world, arg[0], (Angle)arg[1]);
        break;
    case COMMAND_AIM:
        step->hit = aim(world, arg[0], (Angle)arg[1], arg[2], AT_ANYONE);
        break;
    case COMMAND_AUTOAIM:
        step->hit = autoaim(world, arg[0], &(Angle){(Angle)arg[1]}, AT_ANYONE);
        break;
    case COMMAND_RELOAD:
        reload_world(world);
        break;
    case COMMAND_REACH:
        step->succeeded = can_reach(world, arg[1], arg[0]);
        break;
    case COMMAND_RESPAWN:
        step->succeeded = respawn_corpse(world, arg[0]) != NONE;
        break;
#ifndef LABORATORY_ONLY
    case COMMAND_ENABLE:
        if (arg[0] != ENABLE_THINGS) /* those were spawned with the rest */
            enable_boom_types(world, arg[0] == ENABLE_FORCES);
        break;
    case COMMAND_BOSS:
        if (first_player(world) != NONE)
            act_for_boss(world, arg[0], arg[1]);
        break;
#endif
    default:
        break;
    }
}

static void run_tic(Runner *runner, const Command *command) {
    if (command->kind == COMMAND_WALK && !runner->tics_done) {
        face_player(runner->world, (Angle)command->arguments[1]);
        hold_input(runner->world, command->arguments[2], command->arguments[3]);
    }
    world_tic(runner->world);
    if (++runner->tics_done == command->arguments[0]) {
        hold_input(runner->world, 0, 0);
        runner->tics_done = 0;
        runner->next_command++;
    }
}

bool runner_step(Runner *runner, Step *step) {
    const Command *command = runner_peek(runner);
    if (!command)
        return false;
    *step = (Step){.command = command, .is_first = !runner->tics_done};
    step->ran_tic = command->kind == COMMAND_TIC || command->kind == COMMAND_WALK;
    if (step->ran_tic) {
        run_tic(runner, command);
        return true;
    }
    Command resolved = *command;
    step->skipped = !find_things(runner, &resolved) || !is_possible(runner->world, &resolved);
    if (!step->skipped)
        act(runner, &resolved, step);
    runner->next_command++;
    return true;
}
