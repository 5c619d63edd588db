#include "script/script.h"

#include <string.h>

#define X(kind, name, arguments) name,
const char *const command_names[COMMAND_KIND_COUNT] = {COMMAND_KINDS(X)};
#undef X
#define X(kind, name, arguments) arguments,
const char *const command_arguments[COMMAND_KIND_COUNT] = {COMMAND_KINDS(X)};
#undef X

enum { MAX_ID = 999999999, UNIT_LIMIT = 32768, RANGE_LIMIT = 8193 };

typedef struct {
    Script *script;
    const Level *level;
    const Defs *defs;
    Error *error;
    LIST(Word) names;  /* since the last reset */
    int32_t creations; /* since the last reset */
    int32_t tics;
} Parser;

static int32_t find_name(const Parser *parser, Word name) {
    for (int32_t i = parser->names.count - 1; i >= 0; i--)
        if (words_equal(parser->names.items[i], name))
            return i;
    return NONE;
}

static bool read_thing(Parser *parser, Word word, int32_t *value) {
    *value = REFERENCE_PLAYER;
    if (word_is(word, "player"))
        return true;
    if (!word_is_name(word))
        return word_to_integer(word, 0, MAX_ID, value, parser->error);
    int32_t name = find_name(parser, word);
    *value = REFERENCE_FIRST_NAME - name;
    return name != NONE || fail(parser->error, "nothing has been spawned as '%.*s'", WORD_ARGS(word));
}

static bool define_name(Parser *parser, Word word, int32_t *value) {
    if (!word_is_name(word) || word_is(word, "player"))
        return fail(parser->error, "'%.*s' cannot be a name", WORD_ARGS(word));
    int32_t name = find_name(parser, word);
    if (name == NONE) {
        if (parser->names.count == MAX_NAMES)
            return fail(parser->error, "more than %d names", MAX_NAMES);
        name = parser->names.count;
        LIST_PUSH(parser->names, word);
        parser->script->name_count = greater(parser->script->name_count, parser->names.count);
    }
    *value = REFERENCE_FIRST_NAME - name;
    return true;
}

static bool read_thing_type(Parser *parser, Word word, int32_t *value) {
    bool is_number = word_to_integer(word, 2, INT16_MAX, value, parser->error);
    *value = is_number ? thing_type_numbered(parser->defs, *value) : NONE;
    return *value != NONE ||
           fail(parser->error, "'%.*s' is not the editor number of a thing that can be spawned", WORD_ARGS(word));
}

static bool read_missile_kind(Parser *parser, Word word, int32_t *value) {
    const char *kinds[TYPE_LAST_SHOT - TYPE_FIRST_SHOT + 1];
    for (int i = 0; i < COUNT_OF(kinds); i++)
        kinds[i] = laboratory.types[TYPE_FIRST_SHOT + i].name;
    bool is_known = word_choose(word, kinds, COUNT_OF(kinds), value, parser->error);
    *value += TYPE_FIRST_SHOT;
    return is_known;
}

static bool read_index(Parser *parser, Word word, const char *what, int32_t count, int32_t *value) {
    return word_to_integer(word, 0, count - 1, value, parser->error) ||
           fail(parser->error, "the map has no %s '%.*s': they run from 0 to %d", what, WORD_ARGS(word), count - 1);
}

static bool read_either(Parser *parser, Word word, const char *zero, const char *one, int32_t *value) {
    return word_choose(word, (const char *[]){zero, one}, 2, value, parser->error);
}

static bool read_argument(Parser *parser, char letter, Word word, int32_t *value) {
    Error *error = parser->error;
    switch (letter) {
    case 't':
        return read_thing(parser, word, value);
    case 'y':
        return read_thing_type(parser, word, value);
    case 'm':
        return read_missile_kind(parser, word, value);
    case 'l':
        return read_index(parser, word, "line", parser->level->lines.count, value);
    case 's':
        return read_index(parser, word, "sector", parser->level->sectors.count, value);
    case 'u':
        return word_to_units(word, -UNIT_LIMIT, UNIT_LIMIT, value, error);
    case 'a':
        return word_to_angle(word, (Angle *)value, error);
    case 'r':
        return word_to_units(word, 1, RANGE_LIMIT, value, error);
    case 'v':
        return word_to_units(word, 0, UNIT_LIMIT, value, error);
    case 'd':
        return word_to_integer(word, 0, 1000, value, error);
    case 'n':
        return word_to_integer(word, 1, MAX_TICS_PER_COMMAND, value, error);
    case 'i':
        return word_to_integer(word, -127, 127, value, error);
    case 'o':
        return word_to_integer(word, 1, 3, value, error);
    case 'f':
        return read_either(parser, word, "floor", "ceiling", value);
    case 'c':
        return read_either(parser, word, "nocrush", "crush", value);
    default:
        if (!IS_SMALL_BUILD && letter == 'e')
            return word_choose(word, (const char *[]){"lines", "forces", "things"}, ENABLE_THINGS + 1, value, error);
        if (!IS_SMALL_BUILD && letter == 'k')
            return word_to_integer(word, 0, UINT16_MAX, value, error);
        *value = word_is(word, "up") ? UP : DOWN;
        return read_either(parser, word, "up", "down", &(int32_t){0});
    }
}

static int32_t default_for(char letter) {
    return letter == 't' ? REFERENCE_PLAYER : letter == 'r' ? 2048 * UNIT : letter == 'n';
}

static bool fail_with_usage(Parser *parser, CommandKind kind) {
    const char *letters = IS_SMALL_BUILD ? "tymlsuarvdniofwc" : "tymlsuarvdniofwcek";
    static const char *const words[] = {"THING",
                                        "TYPE",
                                        "KIND",
                                        "LINE",
                                        "SECTOR",
                                        "UNITS",
                                        "ANGLE",
                                        "RANGE",
                                        "SPEED",
                                        "DAMAGE",
                                        "TICS",
                                        "INPUT",
                                        "1|2|3",
                                        "floor|ceiling",
                                        "up|down",
                                        "crush|nocrush",

#ifndef LABORATORY_ONLY
                                        "lines|forces|things",
                                        "NUMBER"
#endif
    };
    Buffer usage = {0};
    bool is_optional = false;
    for (const char *letter = command_arguments[kind]; *letter; letter++) {
        is_optional |= *letter == '[';
        if (*letter != '[')
            buffer_print(&usage, is_optional ? " [%s]" : " %s", words[strchr(letters, *letter) - letters]);
    }
    fail(parser->error, "expected: %s%s%s", command_names[kind], buffer_text(&usage),
         kind == COMMAND_SPAWN ? " [as NAME]" : "");
    buffer_free(&usage);
    return false;
}

static bool read_arguments(Parser *parser, Command *command, Word rest) {
    int32_t *value = command->arguments;
    bool is_optional = false;
    for (const char *letter = command_arguments[command->kind]; *letter; letter++) {
        if (*letter == '[') {
            is_optional = true;
            continue;
        }
        Word word = word_take(&rest);
        if (!word.size && !is_optional)
            return fail_with_usage(parser, command->kind);
        if (!word.size)
            *value = default_for(*letter);
        else if (!read_argument(parser, *letter, word, value))
            return false;
        value++;
    }
    Word extra = word_take(&rest), name = word_take(&rest);
    if (command->kind == COMMAND_SPAWN && word_is(extra, "as") && name.size && !word_take(&rest).size)
        return define_name(parser, name, value);
    return !extra.size || fail_with_usage(parser, command->kind);
}

static bool count_against_limits(Parser *parser, const Command *command) {
    CommandKind kind = command->kind;
    if (kind == COMMAND_RESET)
        parser->names.count = parser->creations = 0;
    if (kind == COMMAND_TIC || kind == COMMAND_WALK)
        parser->tics += command->arguments[0];
    parser->creations += kind == COMMAND_SPAWN || kind == COMMAND_FIRE || kind == COMMAND_LAUNCH ||
                         kind == COMMAND_VOLLEY || kind == COMMAND_PLANE || kind == COMMAND_RESPAWN;
    if (IS_SMALL_BUILD) /* it reads only scenes, whose own limits are lower */
        return true;
    if (parser->script->commands.count == MAX_SCRIPT_COMMANDS)
        return fail(parser->error, "the script has more than %d commands", MAX_SCRIPT_COMMANDS);
    if (parser->tics > MAX_SCRIPT_TICS)
        return fail(parser->error, "the script runs more than %d tics in all", MAX_SCRIPT_TICS);
    if (parser->creations > MAX_SCRIPT_CREATIONS)
        return fail(parser->error, "more than %d things and movers are made without a reset", MAX_SCRIPT_CREATIONS);
    return true;
}

static void keep_words(Buffer *text, Command *command, Word line) {
    command->text_start = (int32_t)text->size;
    for (Word word; (word = word_take(&line)).size;) {
        if (text->size > (size_t)command->text_start)
            buffer_add_char(text, ' ');
        for (int i = 0; i < word.size; i++)
            buffer_add_char(text, lower_letter(word.text[i]));
    }
    command->text_size = (int32_t)text->size - command->text_start;
}

static bool read_command(Parser *parser, Word line, int32_t line_number) {
    Word rest = line, name = word_take(&rest);
    if (!name.size)
        return true;
    Command command = {.source_line = line_number};
    while (command.kind < COMMAND_KIND_COUNT && !word_is(name, command_names[command.kind]))
        command.kind++;
    if (command.kind == COMMAND_KIND_COUNT)
        return fail(parser->error, "unknown command '%.*s'", WORD_ARGS(name));
    if (!read_arguments(parser, &command, rest) || !count_against_limits(parser, &command))
        return false;
    keep_words(&parser->script->text, &command, line);
    LIST_PUSH(parser->script->commands, command);
    return true;
}

bool script_parse(Script *script, Bytes text, const Level *level, const Defs *defs, Error *error) {
    *script = (Script){0};
    Parser parser = {.script = script, .level = level, .defs = defs, .error = error};
    LineReader reader = {0};
    bool is_sound = lines_open(&reader, text, error);
    for (Word line; is_sound && lines_next(&reader, &line);)
        is_sound = read_command(&parser, line, reader.line);
    if (!is_sound)
        error->line = reader.line;
    free(parser.names.items);
    return is_sound;
}

void script_free(Script *script) {
    free(script->commands.items);
    buffer_free(&script->text);
    *script = (Script){0};
}

bool script_mentions(Bytes text, const char *command, const char *argument) {
    LineReader reader;
    bool is_text = lines_open(&reader, text, &(Error){0});
    for (Word line; is_text && lines_next(&reader, &line);)
        if (word_is(word_take(&line), command) && (!argument || word_is(word_take(&line), argument)))
            return true;
    return false;
}

bool script_is_replayable(const Script *script) {
    for (int32_t i = 0; i < script->commands.count; i++) {
        const Command *command = &script->commands.items[i];
        bool is_shot = command->kind == COMMAND_FIRE || command->kind == COMMAND_LAUNCH;
        if (command->kind > COMMAND_RESET || (is_shot && command->arguments[0] > TYPE_ARACHNOTRON_SHOT))
            return false;
    }
    return true;
}
