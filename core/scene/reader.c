#include "scene/reader.h"

/* `$NAME` gives way to its word. A number's stays, as expressions understand it. */
static Word take_word(Reader *reader, Word *rest) {
    while (!reader->failed) {
        Word word = word_take(rest);
        const SceneValue *value = NULL;
        if (word.size && word.text[0] == '$')
            value = find_value(reader->scene, (Word){word.text + 1, word.size - 1});
        if (!value || !value->word.size)
            return word;
        if (!word_is(value->word, "none"))
            return value->word;
    }
    return (Word){"", 0};
}

Word peek_word(Reader *reader) {
    Word rest = reader->rest;
    return take_word(reader, &rest);
}

static Word require_word(Reader *reader, const char *what) {
    Word word = take_word(reader, &reader->rest);
    if (!word.size)
        reader_fail(reader, "%s is missing", what);
    return word;
}

Word read_word(Reader *reader, const char *what) {
    Word word = require_word(reader, what);
    reader_limit(reader, word.size - 1, MAX_WORD_SIZE, "letters in a word");
    if (word.size && word.text[0] == '$')
        reader_fail(reader, "no `let` above gives '%.*s' a word", WORD_ARGS(word));
    buffer_print(&reader->scene->flat_text, "%.*s ", word.size, word.text);
    return word;
}

bool read_keyword(Reader *reader, const char *keyword) {
    return word_is(peek_word(reader), keyword) && read_word(reader, keyword).size;
}

int32_t read_choice(Reader *reader, const char *what, const char *const *options, int count) {
    Word word = read_word(reader, what);
    int32_t index = NONE;
    reader->failed = reader->failed || !word_choose(word, options, count, &index, reader->error);
    return index;
}

Word read_name(Reader *reader) {
    Word name = read_word(reader, "a name");
    if (!word_is_name(name))
        reader_fail(reader, "'%.*s' cannot be a name: use a letter, then letters, digits and _", WORD_ARGS(name));
    return name;
}

int64_t read_number(Reader *reader, const char *what) {
    int64_t millionths = evaluate(reader, require_word(reader, what));
    scene_print_number(&reader->scene->flat_text, millionths);
    buffer_add_char(&reader->scene->flat_text, ' ');
    return millionths;
}

int32_t read_whole(Reader *reader, const char *what, int32_t low, int32_t high) {
    const Buffer *echo = &reader->scene->flat_text;
    size_t start = echo->size;
    int64_t millionths = read_number(reader, what), whole = millionths / SCENE_NUMBER_ONE;
    if (millionths % SCENE_NUMBER_ONE || whole < low || whole > high)
        reader_fail(reader, "%s must be a whole number from %d to %d, not %.*s", what, low, high,
                    (int)(echo->size - start - 1), echo->data + start);
    return reader->failed ? low : (int32_t)whole;
}

Spot read_spot(Reader *reader) {
    int32_t x = read_whole(reader, "x", -INT16_MAX, INT16_MAX);
    return (Spot){x, read_whole(reader, "y", -INT16_MAX, INT16_MAX)};
}

Argument read_reference(Reader *reader, const char *what) {
    if (word_is_name(peek_word(reader)))
        return (Argument){read_word(reader, what), 0};
    return (Argument){.millionths = (int64_t)read_whole(reader, what, 0, 999999999) * SCENE_NUMBER_ONE};
}

int32_t read_thing_type(Reader *reader) {
    Word word = peek_word(reader);
    for (int32_t type = 0; type < LABORATORY_TYPES; type++) {
        if (!is_shot_type(type) && word_is(word, laboratory.types[type].name)) {
            read_word(reader, "");
            return laboratory.types[type].editor_number;
        }
    }
    if (word.size && word.text[0] >= 'a' && !find_value(reader->scene, word))
        reader_fail(reader, "no type of thing is called '%.*s'", WORD_ARGS(word));
    int32_t number = read_whole(reader, "the type of thing", 1, INT16_MAX);
    if (!reader->scene->map.text[0] && thing_type_numbered(&laboratory, number) < 0)
        reader_fail(reader, "no type of thing has the editor number %d", number);
    return number;
}
