/* Writes the timeline as a script, one command to a line. */
#include "scene/draft.h"
#include "script/runner.h"

enum { MAX_REHEARSALS = 16, MAX_REHEARSED_EVENTS = 20000000, NO_SUCH_THING = 999999999 };

/* A name given with `as`. */
typedef struct {
    Word name;
    int32_t command;
    bool is_spawned; /* the script itself knows it by this name */
    int32_t id;      /* of any other, once it has been needed; until then NONE */
} Made;

typedef struct {
    Scene *scene;
    Error *error;
    int32_t tic;
    const Action *walk; /* the last one begun */
    int32_t walk_end;
    LIST(Made) made;
    int32_t rehearsals;
    int64_t rehearsed_events;
} Writer;

static bool parse_script(Scene *scene, Script *script, Error *error) {
    if (script_parse(script, buffer_bytes(&scene->script_text), scene->level, defs_of(scene->settings), error))
        return true;
    error->line = error->line > 0 ? scene->commands.items[error->line - 1].part.source_line : 0;
    return false;
}

static void count_event(void *context, const World *world, const Event *event) {
    Writer *writer = context;
    const Listener *listener = &writer->scene->rehearsal_listener;
    writer->rehearsed_events++;
    if (listener->hear)
        listener->hear(listener->context, world, event);
}

/* Scripts know missiles and dropped items only by id, and only a run can tell which id a command hands out. */
static bool rehearse(Writer *writer, Made *made) {
    if (writer->rehearsals++ == MAX_REHEARSALS)
        return fail(writer->error, "a timeline may act on at most %d named missiles and drops", MAX_REHEARSALS);
    Scene *scene = writer->scene;
    Script script = {0};
    bool is_valid = parse_script(scene, &script, writer->error);
    if (is_valid) {
        World *start = world_create(scene->level, scene->blockmap, scene->settings);
        Runner runner;
        Step step;
        runner_open(&runner, &script, start);
        runner.world->listener = (Listener){count_event, writer, ALL_EVENTS};
        while (is_valid && runner_peek(&runner) != &script.commands.items[made->command]) {
            runner_step(&runner, &step);
            if (writer->rehearsed_events > MAX_REHEARSED_EVENTS)
                is_valid =
                    fail(writer->error, "it is too much work to find out which thing '%.*s' is", WORD_ARGS(made->name));
        }
        int32_t next_id = runner.world->things.count;
        runner_step(&runner, &step);
        made->id = runner.world->things.count > next_id ? next_id : NO_SUCH_THING;
        runner_close(&runner);
        world_free(start);
    }
    script_free(&script);
    return is_valid;
}

static bool resolve_thing(Writer *writer, Argument *thing) {
    int32_t id = NONE;
    for (int32_t i = writer->made.count - 1; i >= 0 && id == NONE; i--) {
        Made *made = &writer->made.items[i];
        if (!words_equal(made->name, thing->word))
            continue;
        if (made->is_spawned)
            return true;
        if (made->id == NONE && !rehearse(writer, made))
            return false;
        id = made->id;
    }
    if (id == NONE && word_is(thing->word, "player") && scene_find(&writer->scene->things, thing->word) == NONE)
        return true;
    if (id == NONE && !scene_resolve(&writer->scene->things, "thing", *thing, INT32_MAX, &id, writer->error))
        return false;
    *thing = (Argument){.millionths = (int64_t)id * SCENE_NUMBER_ONE};
    return true;
}

static bool resolve_names(Writer *writer, Action *action) {
    const char *letter = command_arguments[action->kind];
    for (int32_t i = 0; i < action->argument_count; i++, letter++) {
        Argument *argument = &action->arguments[i];
        letter += *letter == '[';
        if (*letter == 't' && !resolve_thing(writer, argument))
            return false;
        if (*letter != 'l' && *letter != 's')
            continue;
        const Scene *scene = writer->scene;
        bool is_line = *letter == 'l';
        int32_t index, count = is_line ? scene->level->lines.count : scene->level->sectors.count;
        if (!scene_resolve(is_line ? &scene->lines : &scene->sectors, is_line ? "line" : "sector", *argument, count,
                           &index, writer->error))
            return false;
        *argument = (Argument){.millionths = (int64_t)index * SCENE_NUMBER_ONE};
    }
    return true;
}

static void write_command(Writer *writer, const Action *action) {
    Buffer *out = &writer->scene->script_text;
    buffer_add_text(out, command_names[action->kind]);
    for (int32_t i = 0; i < action->argument_count; i++) {
        Argument argument = action->arguments[i];
        buffer_add_char(out, ' ');
        if (argument.word.size)
            buffer_append(out, argument.word.text, (size_t)argument.word.size);
        else
            scene_print_number(out, argument.millionths);
    }
    Word name = action->part.name;
    if (name.size && action->kind == COMMAND_SPAWN)
        buffer_print(out, " as %.*s", name.size, name.text);
    if (name.size)
        LIST_PUSH(writer->made, (Made){name, writer->scene->commands.count, action->kind == COMMAND_SPAWN, NONE});
    buffer_add_char(out, '\n');
    LIST_PUSH(writer->scene->commands, (SceneCommand){action->part, writer->tic});
}

static void pass_time(Writer *writer, int32_t until) {
    while (writer->tic < until) {
        bool walks = writer->tic < writer->walk_end;
        int32_t stop = walks ? lesser(until, writer->walk_end) : until;
        Action wait = walks ? *writer->walk : (Action){.kind = COMMAND_TIC, .argument_count = 1};
        wait.arguments[0].millionths = (int64_t)(stop - writer->tic) * SCENE_NUMBER_ONE;
        write_command(writer, &wait);
        writer->tic = stop;
    }
}

static bool perform(Writer *writer, const Action *action) {
    if (action->kind == COMMAND_WALK) {
        writer->walk = action;
        writer->walk_end = writer->tic + action->walk_tics;
        return true;
    }
    Action once = *action;
    if (action->pace_steps && action->done / action->pace_steps % 2) {
        once.arguments[1].millionths *= -1;
        once.arguments[2].millionths *= -1;
    }
    if (!resolve_names(writer, &once))
        return false;
    write_command(writer, &once);
    return true;
}

static int32_t next_tic_of(const Action *action) {
    return action->tic + action->done * action->every;
}

/* Of those due at one tic, the first in the text. */
static Action *next_action(const Scene *scene) {
    Action *next = NULL;
    for (int32_t i = 0; i < scene->draft->actions.count; i++) {
        Action *action = &scene->draft->actions.items[i];
        bool remains =
            action->done < greater(action->times, 1) || (!action->times && next_tic_of(action) < scene->end_tic);
        if (remains && (!next || next_tic_of(action) < next_tic_of(next)))
            next = action;
    }
    return next;
}

bool scene_write_timeline(Scene *scene, Error *error) {
    Writer writer = {.scene = scene, .error = error};
    bool is_valid = true;
    int32_t performed = 0;
    if (scene_has_boom_types(scene)) {
        buffer_add_text(&scene->script_text, "enable forces\n");
        LIST_PUSH(scene->commands, (SceneCommand){0});
    }
    for (Action *action; is_valid && (action = next_action(scene)); action->done++) {
        error->line = action->part.source_line;
        pass_time(&writer, next_tic_of(action));
        is_valid =
            greater(performed++, scene->commands.count) < MAX_SCENE_COMMANDS
                ? perform(&writer, action)
                : fail(error, "the timeline has more than %d commands: repeat less, or end sooner", MAX_SCENE_COMMANDS);
    }
    pass_time(&writer, scene->end_tic);
    free(writer.made.items);
    return is_valid && parse_script(scene, &scene->script, error);
}
