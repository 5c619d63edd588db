/* The `at` statements, and when the scene ends. */
#include "scene/reader.h"

#include <string.h>

enum { AFTERMATH_TICS = 105 };
static const int64_t full_turn = (int64_t)360 * SCENE_NUMBER_ONE;

/* By the letters of COMMAND_KINDS. Words and ranges are left for the script's parser to check. */
static Argument read_argument(Reader *reader, char letter) {
    if (strchr("tls", letter))
        return read_reference(reader, letter == 't' ? "a thing" : letter == 'l' ? "a line" : "a sector");
    if (strchr("mfwce", letter))
        return (Argument){read_word(reader, letter == 'm' ? "the kind of missile" : "a word"), 0};
    if (letter == 'y')
        return (Argument){.millionths = (int64_t)read_thing_type(reader) * SCENE_NUMBER_ONE};
    if (letter == 'n')
        return (Argument){.millionths = read_whole(reader, "the number of tics", 1, MAX_SCENE_TICS)};
    int64_t number = read_number(reader, letter == 'a' ? "an angle" : "a number");
    return (Argument){.millionths = letter == 'a' ? (number % full_turn + full_turn) % full_turn : number};
}

static void read_command(Reader *reader, Action *action) {
    bool paces = read_keyword(reader, "pace");
    int32_t kind = paces ? COMMAND_STEP : read_choice(reader, "a command", command_names, COMMAND_KIND_COUNT);
    if (kind == COMMAND_TIC || kind == COMMAND_RESET)
        reader_fail(reader, "`%s` has no place in a timeline: time passes by `at` and `end`", command_names[kind]);
    if (paces && !action->every)
        reader_fail(reader, "`pace` needs `every N` before it");
    if (reader->failed)
        return;
    action->kind = (CommandKind)kind;
    bool is_optional = false;
    for (const char *letter = command_arguments[kind]; *letter; letter++) {
        Word next = peek_word(reader);
        if (*letter == '[')
            is_optional = true;
        else if (!is_optional || (next.size && !word_is(next, "as")))
            action->arguments[action->argument_count++] = read_argument(reader, *letter);
    }
    if (kind == COMMAND_WALK)
        action->walk_tics = (int32_t)action->arguments[0].millionths;
    if (paces)
        action->pace_steps = read_whole(reader, "the number of steps", 1, MAX_SCENE_TICS);
}

static int32_t finish_of(const Action *action) {
    return action->tic + greater(action->times - 1, 0) * action->every + action->walk_tics;
}

void read_action(Reader *reader) {
    const Buffer *flat = &reader->scene->flat_text;
    Action action = {.part.source_line = reader->line, .times = 1, .statement.first = (int32_t)flat->size};
    reader_limit(reader, reader->draft->actions.count, MAX_SCENE_COMMANDS, "actions");
    action.tic = read_whole(reader, "the tic", 0, MAX_SCENE_TICS);
    if (read_keyword(reader, "every")) {
        action.every = read_whole(reader, "the interval", 1, MAX_SCENE_TICS);
        action.times = read_keyword(reader, "times") ? read_whole(reader, "the count", 1, MAX_SCENE_COMMANDS) : 0;
    }
    read_command(reader, &action);
    if (read_keyword(reader, "as")) {
        action.part.name = read_name(reader);
        if (word_is(action.part.name, "player") || action.kind == COMMAND_WALK)
            reader_fail(reader, "`as` names a new thing, and that cannot be the player");
    }
    if (finish_of(&action) > MAX_SCENE_TICS)
        reader_fail(reader, "this goes on past tic %d, the last that a scene may have", MAX_SCENE_TICS);
    action.statement.count = (int32_t)flat->size - action.statement.first - 1;
    LIST_PUSH(reader->draft->actions, action);
}

void settle_end(Scene *scene, int32_t stated_end) {
    int32_t end = stated_end < 0 ? AFTERMATH_TICS : stated_end;
    for (int32_t i = 0; i < scene->draft->actions.count; i++) {
        const Action *action = &scene->draft->actions.items[i];
        end = greater(end, finish_of(action) + (action->tic > stated_end ? AFTERMATH_TICS : 0));
    }
    scene->end_tic = lesser(end, MAX_SCENE_TICS);
}
